//! The daily situation: a simulated game, handed over late with the player's side just behind.

use super::model::Director;
use super::rules::{People, Setup};
use super::schedule::two_of;
use super::sport::{Event, Format, Game, Side, Sides};
use super::teams::{League, Team};
use crate::engine::dice::Dice;

const SEED: u64 = 0x6261_7365_6261_6c6c;

/// How many games the search passes over, on each of the first days.
const PASSED_OVER: &str = include_str!("../../../assets/baseball/daily_shortcuts.txt");

pub fn situation(day: i32) -> Setup {
    let known = usize::try_from(day).ok().and_then(|day| PASSED_OVER.split(['\n']).nth(day));
    search(day, known.and_then(|games| games.parse().ok()).unwrap_or(0)).1
}

/// The first of the day's games to come to a rally, from number `first` on, and its number.
fn search(day: i32, first: usize) -> (usize, Setup) {
    let mut dice = Dice::new(SEED, day.cast_unsigned().into());
    let drawn = two_of(League::real_names().len(), &mut dice);
    let teams = Sides::from_fn(|side| League::real_team(drawn[side]));
    let mut number = 0;
    loop {
        let seed = dice.word().into();
        if number >= first
            && let Some((people, prologue)) = rally(teams.each_ref(), seed)
        {
            let setup = Setup::new(seed, teams, Format::default(), people);
            return (number, Setup { daily: Some(day), prologue, ..setup });
        }
        number += 1;
    }
}

/// Who is at bat, and the game so far, if it comes to a rally.
fn rally(teams: Sides<&Team>, seed: u64) -> Option<(People, Vec<Event>)> {
    let mut prologue = Vec::new();
    let record = |_: &Game, event: &Event| prologue.push(*event);
    let mut director = Director::start(Format::default(), teams, seed, record);
    while director.game.winner.is_none() {
        if is_rally(&director.game) && director.managers_call().is_none() {
            let at_home = director.game.now.batting == Side::Home;
            return Some((if at_home { People::Home } else { People::Away }, prologue));
        }
        director.step(&None);
    }
    None
}

/// A new batter in the eighth or ninth, one or two runs down, with the tying run in scoring
/// position and the go-ahead run on base: about an even chance, which good choices improve.
fn is_rally(game: &Game) -> bool {
    let now = &game.now;
    let behind = -now.lead(now.batting);
    let [on_base, in_scoring_position] =
        [0b111, 0b110].map(|bases| (now.occupied() & bases).count_ones() as i32);
    let is_hopeful = (1..=2).contains(&behind) && in_scoring_position >= behind && on_base > behind;
    (8..=9).contains(&now.inning) && now.count() == 0 && now.outs < 2 && is_hopeful
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::engine::rules::Rules;
    use crate::engine::testing::keep_in_step;
    use crate::games::baseball::rules::{Baseball, Role};

    /// Up to the end of 2030.
    const DAYS_WITH_SHORTCUTS: i32 = 1826;

    #[test]
    fn the_reference_shortcuts_lead_where_the_whole_search_does() {
        let searches: Vec<_> =
            (0..DAYS_WITH_SHORTCUTS).into_par_iter().map(|day| search(day, 0)).collect();
        let lines: String = searches.iter().map(|(number, _)| format!("{number}\n")).collect();
        keep_in_step("assets/baseball/daily_shortcuts.txt", &lines);
        for (day, (_, setup)) in (0..).zip(&searches) {
            assert_eq!(situation(day), *setup, "day {day}");
        }
    }

    #[test]
    fn dailies_are_pinned() {
        let days = [-400, 0, 1, 358, 5000].map(|day| {
            let baseball = Baseball::new(&situation(day));
            let (now, teams) = (baseball.game.now, &baseball.setup.teams);
            let (away, home) = (now.score.away, now.score.home);
            let state = format!("{:?} {} state {}", now.batting, now.inning, now.state());
            format!("{} {away}, {} {home}, {state}", teams.away.code, teams.home.code)
        });
        let pinned = [
            "DET 3, HOU 4, Away 8 state 11",
            "CHC 2, TEX 3, Away 8 state 13",
            "BAL 4, PIT 3, Home 8 state 3",
            "LAA 0, CLE 1, Away 9 state 3",
            "BOS 1, ATL 0, Home 8 state 11",
        ];
        assert_eq!(days, pinned);
    }

    #[test]
    fn every_daily_opens_at_bat_with_the_game_there_to_be_won() {
        for day in 0..60 {
            let baseball = Baseball::new(&situation(day));
            assert_eq!(baseball.role(), Some(Role::Batting));
            assert!((0.15..0.85).contains(&baseball.home_chance()), "day {day}");
        }
    }
}
