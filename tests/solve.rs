//! `parlor solve`, through the binary.
#![cfg(test)]

use std::collections::HashMap;
use std::process::Command;

use tempfile::TempDir;

const IGHT: &str = "fight light might night right sight tight wight";

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

/// Runs `parlor solve` in a fresh folder that holds the lists `a` and `g`. In `args`, `·` is a
/// space within an argument.
fn solve(answers: &str, guesses: &str, args: &str) -> Run {
    let folder = TempDir::new().unwrap();
    for (name, words) in [("a", answers), ("g", guesses)] {
        std::fs::write(folder.path().join(name), words.replace(' ', "\n").replace('_', " "))
            .unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .current_dir(folder.path())
        .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())))
        .arg("solve")
        .args(args.split(' ').map(|argument| argument.replace('·', " ")))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), out, err }
}

fn on_family(args: &str) -> Run {
    solve(IGHT, "forms lawns crane", &format!("hiddenword --answers a --guesses g {args}"))
}

#[track_caller]
fn assert_refused(run: &Run, code: i32, message: &str) {
    assert_eq!((run.code, run.out.as_str()), (Some(code), ""), "{}", run.err);
    assert!(run.err.contains(message), "{}", run.err);
}

#[test]
fn a_hint_names_the_guess_its_reason_and_the_words_left() {
    let run = on_family("forms=*****");
    let expected = "Best guess: LAWNS\n\
                    It wins in 2.00 guesses on average, counting this.\n\
                    4 words are possible: light, night, tight, wight\n";
    assert_eq!((run.code, run.out.as_str()), (Some(0), expected));
}

#[test]
fn the_built_in_lists_serve_by_default() {
    let run = solve("", "", "hiddenword crane=CRA*E crate=CRA*E crave=CRA*E");
    assert!(run.out.starts_with("Best guess: CRAZE\n"), "{}{}", run.out, run.err);
    let run = solve("", "", "hangman _ebra --wrong st");
    assert!(run.out.starts_with("Best letter: Z\n"), "{}{}", run.out, run.err);
}

#[test]
fn a_pattern_may_be_written_as_other_games_print_it() {
    let hint =
        |pattern| solve("cable ice_age x-ray", "", &format!("hangman {pattern} --answers a"));
    for pattern in ["_a__e", "*A**E", ".a..e", "?a??e", "ca--e", "_·a·_·_·e"] {
        assert!(hint(pattern).out.ends_with("possible: cable\n"), "{pattern}");
    }
    assert!(hint("_·_·e···_·_·e").out.ends_with("possible: ice age\n"));
    assert!(hint("_-_a_").out.ends_with("possible: x-ray\n"));
}

#[test]
fn answers_come_from_a_built_in_list_or_a_file_with_its_assumptions_told() {
    let run = solve("", "", "hangman _ebra --answers animals");
    assert!(run.out.ends_with("possible: zebra\n"), "{}{}", run.out, run.err);
    let run = solve("cable,wire table,desk", "", "hangman _able --answers a");
    assert!(run.err.starts_with("a: Lines were split at commas"), "{}", run.err);
}

#[test]
fn a_tree_has_a_line_for_each_answer_in_order() {
    let run = on_family("--tree --opener forms");
    let answers: Vec<_> = run.out.lines().filter_map(|line| line.split(' ').next_back()).collect();
    assert_eq!(answers.join(" "), IGHT);
    assert!(run.out.lines().all(|line| line.starts_with("forms ")));
    assert_eq!(run.out.split_whitespace().count(), 20);
    assert!(run.err.contains("20 guesses for 8 words"), "{}", run.err);
}

#[test]
fn a_tree_says_how_many_openers_it_searched() {
    assert!(on_family("--tree").err.contains("is the best opener of all"));
    let run =
        solve(IGHT, "fight", "hiddenword --answers a --guesses g --tree --tries 0 --openers 2");
    assert!(run.err.contains("the best of the 2 most promising openers"), "{}", run.err);
}

#[test]
fn a_list_that_six_tries_cannot_solve_is_refused() {
    let run = on_family("--tree --hard --opener fight");
    assert_refused(&run, 1, "no strategy that plays FIGHT finds every word in 6 tries");
    assert_refused(&on_family("--tree --tries 2"), 1, "no strategy finds every word in 2 tries");
    assert_eq!(
        on_family("--tree --hard --opener fight --tries 8").out.split_whitespace().count(),
        36
    );
}

#[test]
fn hints_that_cannot_all_be_true_are_named() {
    let run = on_family("crane=***** forms=F**** lawns=L****");
    assert_refused(&run, 1, "the hints forms=F**** and lawns=L**** contradict each other");
    let run = on_family("crane=***** forms=F**** bowls=**+**");
    assert_refused(&run, 1, "no word in the list fits forms=F**** together with bowls=**+**");
}

#[test]
fn bad_arguments_are_explained() {
    assert_refused(&on_family("crane"), 2, "write GUESS=HINT");
    assert_refused(&on_family("crane=+*A*"), 2, "5 letters but the hint has 4 marks");
    assert_refused(&on_family("crane=+*B**"), 2, "the 3rd mark must be A, + or *");
    assert_refused(&on_family("crane=***** cat=***"), 1, "CAT does not have 5 letters");
    assert_refused(&on_family("--opener qqqqq"), 1, "QQQQQ is not an allowed guess");
    assert_refused(&solve("", "", "hangman _a__e --wrong sa"), 1, "A is in both");
    assert_refused(&solve("", "", "hangman"), 1, "give the word so far");
    assert_refused(&solve("", "", "hangman --tree --answers missing"), 1, "missing");
}

/// Eight words differ in one letter, so six misses can find only six of them.
#[test]
fn a_hangman_tree_is_one_fair_strategy_that_wins_all_it_can() {
    let list = "bill dill fill gill hill kill mill pill ice_age ox";
    let run = solve(list, "", "hangman --answers a --tree");
    assert!(run.err.contains("Wins 8 of 10 words"), "{}", run.err);
    let (mut choices, mut won) = (HashMap::new(), 0);
    for line in run.out.lines() {
        let (answer, letters) = line.rsplit_once(' ').unwrap();
        let shown =
            |tried: &str| answer.replace(|key: char| key != ' ' && !tried.contains(key), "_");
        for (turn, letter) in letters.char_indices() {
            let seen = (shown(&letters[..turn]), &letters[..turn]);
            assert_eq!(*choices.entry(seen).or_insert(letter), letter, "{line}");
        }
        let misses = letters.chars().filter(|&letter| !answer.contains(letter)).count();
        assert!(if shown(letters) == answer { misses < 6 } else { misses == 6 }, "{line}");
        won += usize::from(misses < 6);
    }
    assert_eq!((run.out.lines().count(), won), (10, 8));
}
