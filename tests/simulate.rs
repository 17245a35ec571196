//! `parlor simulate`, through the binary.
#![cfg(test)]

use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn parlor(home: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(line.split(' ')).current_dir(home).stdin(Stdio::null());
    for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env(folder, home.path());
    }
    command
}

fn run(line: &str) -> Output {
    parlor(&TempDir::new().unwrap(), line).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn games(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let home = TempDir::new().unwrap();
    for line in ["simulate --games 700 --seed 5 --json", "simulate --games 700 --seed 5"] {
        let on = |threads| parlor(&home, line).env("RAYON_NUM_THREADS", threads).output().unwrap();
        let alone = on("1");
        assert!(alone.status.success() && alone.stderr.is_empty());
        assert!(alone.stdout == on("3").stdout);
    }
}

#[test]
fn every_line_of_json_is_a_box_score_that_balances() {
    let games = games(&run("simulate --games 600 --seed 1 --json"));
    assert_eq!(games.len(), 600);
    let fields: Vec<_> = games[0]["away"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(
        fields.join(" "),
        "team innings runs hits doubles triples home_runs walks strikeouts stolen_bases \
         left_on_base plate_appearances outs errors"
    );
    for game in &games {
        assert_ne!(game["away"]["team"], game["home"]["team"]);
        for side in [&game["away"], &game["home"]] {
            let count = |field: &str| side[field].as_u64().unwrap();
            let automatic_runners = side["innings"].as_array().unwrap().len().saturating_sub(9);
            assert_eq!(
                count("plate_appearances") + automatic_runners as u64,
                count("runs") + count("left_on_base") + count("outs")
            );
        }
    }
}

#[test]
fn the_first_game_is_the_librarys() {
    let game = &games(&run("simulate --games 1 --seed 9 --away mets --home SEA --json"))[0];
    let line_score = parlor::simulate_baseball("Mets", "Mariners", 9).unwrap();
    assert_eq!(game["home"]["team"], "Mariners");
    assert_eq!(game["away"]["innings"], Value::from(line_score.away().innings()));
    assert_eq!(game["home"]["errors"], line_score.home().errors());
}

#[test]
fn the_better_team_wins_more() {
    let games = games(&run("simulate --games 400 --seed 1 --away Dodgers --home Rockies --json"));
    let won = |game: &&Value| game["away"]["runs"].as_u64() > game["home"]["runs"].as_u64();
    assert!((270..350).contains(&games.iter().filter(won).count()));
}

#[test]
fn the_summary_stands_beside_the_real_figures() {
    let output = run("simulate --games 50 --seed 1 --home Cubs --strategy power,corners");
    let summary = text(&output.stdout);
    assert!(summary.starts_with("50 games, random teams at the Cubs, seed 1\nThe strategy won "));
    assert!(summary.lines().any(|line| line.contains("Runs") && line.contains("4.449")));
}

#[test]
fn an_unknown_team_is_announced_and_still_plays() {
    let output = run("simulate --games 1 --away Dogders --json");
    assert!(
        text(&output.stderr).contains("league-average") && text(&output.stderr).contains("Dodgers")
    );
    assert_eq!(games(&output)[0]["away"]["team"], "Dogders");
}

#[test]
fn bad_arguments_name_the_cure() {
    for (line, cure) in [
        ("simulate --home chicago", "White Sox and the Cubs"),
        ("simulate --games 0", "1..="),
        ("simulate --strategy luck", "situational"),
    ] {
        let output = run(line);
        assert!(!output.status.success(), "{line}");
        assert!(text(&output.stderr).contains(cure), "{}", text(&output.stderr));
    }
}
