//! The daily situation: a simulated game, handed over late with the player's side just behind.

use super::model::Director;
use super::rules::{People, Setup};
use super::schedule::two_of;
use super::sport::{Event, Format, Game, Side, Sides};
use super::teams::League;
use crate::engine::dice::Dice;

const SEED: u64 = 0x6261_7365_6261_6c6c;

pub fn situation(day: i32) -> Setup {
    let mut dice = Dice::new(SEED, day.cast_unsigned().into());
    let drawn = two_of(League::real_names().len(), &mut dice);
    let teams = Sides::from_fn(|side| League::real_team(drawn[side]));
    loop {
        let seed = dice.word().into();
        let mut prologue = Vec::new();
        let record = |_: &Game, event: &Event| prologue.push(*event);
        let mut director = Director::start(Format::default(), teams.each_ref(), seed, record);
        while director.game.winner.is_none() {
            if is_rally(&director.game) && director.managers_call().is_none() {
                let at_home = director.game.now.batting == Side::Home;
                let people = if at_home { People::Home } else { People::Away };
                let setup = Setup::new(seed, teams, Format::default(), people);
                return Setup { daily: Some(day), prologue, ..setup };
            }
            director.step(&None);
        }
    }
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
    use super::*;
    use crate::engine::rules::Rules;
    use crate::games::baseball::rules::{Baseball, Role};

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
