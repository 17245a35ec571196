//! Where the batter and the runners end up, drawn from the season's real plays.

use std::ops::Range;

use super::luck::Roll;
use crate::games::baseball::sport::{Kind, Play};
use crate::games::baseball::teams::{Ending, PAR};

/// Each [`Ending`], and outs in play.
pub const RESULTS: usize = 9;

struct Urn {
    /// Where its plays are in `PLAYS`, the commonest first.
    places: Range<u16>,
    /// The sum of their weights.
    total: u64,
}

impl Urn {
    fn plays(&self) -> &'static [(u32, Play)] {
        &PLAYS[self.places.start.into()..self.places.end.into()]
    }

    fn tilted(&self, tilt: u32) -> u64 {
        self.total * u64::from(tilt)
    }

    #[inline]
    fn draw(&self, roll: Roll) -> Option<Play> {
        let (mark, mut reached) = (roll.below(self.total), 0);
        let drawn = self.plays().iter().find(|&&(weight, _)| {
            reached += u64::from(weight);
            mark < reached
        });
        drawn.map(|&(_, play)| play)
    }
}

struct State {
    /// For each result: clean plays, plays with an error, and bunts.
    results: [[Urn; 3]; RESULTS],
    /// Steals, runners caught, loose balls, pickoffs and balks, and indifference.
    running: [Urn; 5],
}

// `build/playbook.rs` makes `PLAYS`, `STATES`, `SEEN` and `CERTAIN` from the season's tables.
include!(concat!(env!("OUT_DIR"), "/playbook.rs"));

/// How a plate appearance with this result plays out; `Grounder` stands for any out in play.
/// `errors` and `bunts` multiply the league's rates, in parts of [`PAR`].
#[inline]
pub fn finish(state: usize, kind: Kind, errors: u32, bunts: u32, roll: Roll) -> Play {
    let (sort_roll, play_roll) = roll.halves();
    let real = result(kind).and_then(|result| {
        let (urns, tilts) = (&STATES[state].results[result], [PAR, errors, bunts]);
        let weights = std::array::from_fn(|sort| urns[sort].tilted(tilts[sort]));
        urns[sort_roll.choose::<3>(weights)].draw(play_roll)
    });
    real.unwrap_or_else(|| Play::routine(kind, state % 8))
}

/// A bunt that is fielded.
pub fn bunt(state: usize, roll: Roll) -> Play {
    let real = STATES[state].results[RESULTS - 1][2].draw(roll);
    real.unwrap_or_else(|| Play::routine(Kind::Bunt, state % 8))
}

/// A running play on this pitch, if there is one. `tilts` holds, for each sort of running play,
/// this pitch's part of a whole plate appearance's chance.
#[inline]
pub fn running(state: usize, tilts: [u32; 5], whether: Roll, how: Roll) -> Option<Play> {
    let urns = &STATES[state].running;
    let weights = std::array::from_fn(|sort| urns[sort].tilted(tilts[sort]));
    urns[whether.choose_among::<5>(CERTAIN * u64::from(PAR), weights)?].draw(how)
}

/// An intentional walk is the manager's doing, and has no odds.
fn result(kind: Kind) -> Option<usize> {
    let ending = match kind {
        Kind::IntentionalWalk => return None,
        Kind::Strikeout => Ending::Strikeout,
        Kind::Walk => Ending::Walk,
        Kind::HitByPitch => Ending::HitByPitch,
        Kind::Single => Ending::Single,
        Kind::Double => Ending::Double,
        Kind::Triple => Ending::Triple,
        Kind::HomeRun => Ending::HomeRun,
        Kind::Error => Ending::Error,
        _ => return Some(RESULTS - 1),
    };
    Some(ending as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::sport::{HOME, OUT, Situation};

    #[test]
    fn every_play_moves_the_runners_who_are_there_and_leaves_one_to_a_base() {
        for (state, urns) in STATES.iter().enumerate() {
            let outs = (state / 8) as u8;
            let now = Situation { outs, ..Situation::opening(9) };
            let plays = urns.results.iter().flatten().chain(&urns.running).flat_map(Urn::plays);
            for play in plays.map(|(_, play)| play.settled(&now)) {
                let runners = (1..=3).filter(|&base| play.to[base].is_some());
                assert_eq!(runners.map(|base| 1 << (base - 1)).sum::<usize>(), state % 8);
                assert!(outs + play.outs() <= 3, "{state} {play:?}");
                let shared = |base| play.to.iter().filter(|&&to| to == Some(base)).count() > 1;
                let crowded = (OUT + 1..HOME).any(shared);
                assert!(outs + play.outs() == 3 || !crowded, "{state} {play:?}");
            }
        }
    }

    #[test]
    fn every_play_is_filed_under_its_own_result() {
        for (filed, urns) in STATES.iter().flat_map(|state| state.results.iter().enumerate()) {
            for (_, play) in urns.iter().flat_map(Urn::plays) {
                assert_eq!(result(play.kind), Some(filed), "{play:?}");
            }
        }
    }

    #[test]
    fn a_result_that_the_season_never_saw_is_still_played() {
        // Nobody reached on an error with the bases loaded and none out, nor was one walked there.
        for kind in [Kind::Error, Kind::IntentionalWalk] {
            let play = finish(0b111, kind, PAR, PAR, Roll(7));
            assert_eq!((play.kind, play.to[3]), (kind, Some(HOME)));
        }
    }
}
