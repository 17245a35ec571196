//! Where the batter and the runners end up, drawn from the season's real plays.
//!
//! A rare combination of state and result has few plays or none. So each one borrows a few plays'
//! worth from the same bases with another number of outs, and failing those takes the textbook play.

use std::sync::LazyLock;

use super::luck::Roll;
use super::states::{RESULTS, SEEN};
use crate::games::baseball::sport::{Kind, Play};
use crate::games::baseball::tables::{RUNNING_PLAYS, Row, TRANSITIONS};
use crate::games::baseball::teams::{Ending, PAR};

/// How many plays a state borrows: for one result of a plate appearance, and for all its running.
const BORROWED_RESULTS: u64 = 3;
const BORROWED_CHANCES: u64 = 300;
/// The weight of one real play, fine enough to be split among borrowed ones.
const PLAY: u64 = 1000;
/// Running plays are weighed in these parts of all the plays from their state.
const CERTAIN: u64 = 10_000_000;

/// The sorts of running play, which have different causes.
#[derive(Clone, Copy)]
pub enum Running {
    Stolen,
    Caught,
    LooseBall,
    PickoffOrBalk,
    Indifference,
}

/// Plays and their weights, the commonest first.
#[derive(Default)]
struct Urn {
    plays: Vec<(u64, Play)>,
    total: u64,
}

impl Urn {
    fn add(&mut self, play: Play, weight: u64) {
        self.total += weight;
        let place = self.plays.partition_point(|&(heavier, _)| heavier >= weight);
        self.plays.insert(place, (weight, play));
    }

    #[inline]
    fn draw(&self, roll: Roll) -> Option<Play> {
        let (mark, mut reached) = (roll.below(self.total), 0);
        let drawn = self.plays.iter().find(|(weight, _)| {
            reached += weight;
            mark < reached
        });
        drawn.map(|&(_, play)| play)
    }
}

#[derive(Default)]
struct State {
    /// For each result: clean plays, plays with an error, and bunts.
    results: [[Urn; 3]; RESULTS],
    running: [Urn; 5],
}

pub struct Playbook {
    states: [State; 24],
}

struct Record {
    state: usize,
    play: Play,
    count: u64,
}

pub static PLAYBOOK: LazyLock<Playbook> = LazyLock::new(|| {
    let mut states: [State; 24] = Default::default();

    for (result, Record { state, play, count }) in transitions() {
        let sort = if play.kind == Kind::Bunt { 2 } else { usize::from(play.errors > 0) };
        states[state].results[result][sort].add(play, count * PLAY);
        for borrower in borrowers(state, &play) {
            let lent: u64 = lenders(borrower).map(|lender| SEEN[lender][result]).sum();
            let weight = count * PLAY * BORROWED_RESULTS / lent;
            states[borrower].results[result][sort].add(play, weight);
        }
    }

    let mut chances = [0; 24];
    let records = RUNNING_PLAYS.rows().map(|mut row| {
        let record = Record::read(&mut row, false);
        chances[record.state] = u64::from(row.count());
        record
    });
    for Record { state, play, count } in records.collect::<Vec<_>>() {
        let sort = running(play.kind) as usize;
        let share = |state: usize| count * CERTAIN / (chances[state] + BORROWED_CHANCES);
        states[state].running[sort].add(play, share(state));
        for borrower in borrowers(state, &play) {
            let lent: u64 = lenders(borrower).map(|lender| chances[lender]).sum();
            states[borrower].running[sort].add(play, share(borrower) * BORROWED_CHANCES / lent);
        }
    }

    Playbook { states }
});

impl Playbook {
    /// How a plate appearance with this result plays out; `Grounder` stands for any out in play.
    /// `errors` and `bunts` multiply the league's rates, in parts of [`PAR`].
    #[inline]
    pub fn finish(&self, state: usize, kind: Kind, errors: u32, bunts: u32, roll: Roll) -> Play {
        let (sort_roll, play_roll) = roll.halves();
        let real = result(kind).and_then(|result| {
            let urns = &self.states[state].results[result];
            let tilts = [PAR, errors, bunts];
            let weights = std::array::from_fn(|sort| urns[sort].total * u64::from(tilts[sort]));
            urns[sort_roll.choose::<3>(weights)].draw(play_roll)
        });
        real.unwrap_or_else(|| Play::routine(kind, state % 8))
    }

    /// A bunt that is fielded.
    pub fn bunt(&self, state: usize, roll: Roll) -> Play {
        let real = self.states[state].results[RESULTS - 1][2].draw(roll);
        real.unwrap_or_else(|| Play::routine(Kind::Bunt, state % 8))
    }

    /// A running play on this pitch, if there is one. `tilts` holds, for each sort of [`Running`],
    /// this pitch's part of a whole plate appearance's chance.
    #[inline]
    pub fn running(&self, state: usize, tilts: [u32; 5], whether: Roll, how: Roll) -> Option<Play> {
        let urns = &self.states[state].running;
        let weights = std::array::from_fn(|sort| urns[sort].total * u64::from(tilts[sort]));
        urns[whether.choose_among::<5>(CERTAIN * u64::from(PAR), weights)?].draw(how)
    }
}

/// The plays that end a plate appearance, each with its result.
fn transitions() -> impl Iterator<Item = (usize, Record)> {
    let records = TRANSITIONS.rows().map(|mut row| Record::read(&mut row, true));
    records.filter_map(|record| Some((result(record.play.kind)?, record)))
}

/// The states whose plays `state` borrows. Runners go on contact with two out, so such plays
/// tell nothing about the other states.
fn lenders(state: usize) -> impl Iterator<Item = usize> {
    [state % 8, state % 8 + 8].into_iter().filter(move |&lender| lender != state)
}

/// The table does not say where runners stood after a third out, so those plays stay where they are.
fn borrowers(state: usize, play: &Play) -> impl Iterator<Item = usize> + use<> {
    let lends = state < 16 && state / 8 + usize::from(play.outs()) < 3;
    (0..3).map(move |outs| outs * 8 + state % 8).filter(move |&other| lends && other != state)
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

fn running(kind: Kind) -> Running {
    match kind {
        Kind::Steal => Running::Stolen,
        Kind::CaughtStealing => Running::Caught,
        Kind::Pickoff | Kind::Balk => Running::PickoffOrBalk,
        Kind::Indifference => Running::Indifference,
        _ => Running::LooseBall,
    }
}

impl Record {
    fn read(row: &mut Row, with_batter: bool) -> Self {
        let state = row.state();
        let kind = match row.text() {
            "1B" => Kind::Single,
            "2B" => Kind::Double,
            "3B" => Kind::Triple,
            "HR" => Kind::HomeRun,
            "BB" => Kind::Walk,
            "IBB" => Kind::IntentionalWalk,
            "HBP" => Kind::HitByPitch,
            "ROE" | "CI" => Kind::Error,
            "K" => Kind::Strikeout,
            "OUT_GROUND" => Kind::Grounder,
            "OUT_FLY" => Kind::Fly,
            "OUT_LINE" => Kind::Liner,
            "OUT_POP" => Kind::PopUp,
            "OUT_BUNT" => Kind::Bunt,
            "SB" => Kind::Steal,
            "CS" => Kind::CaughtStealing,
            "PICKOFF" => Kind::Pickoff,
            "WP" => Kind::WildPitch,
            "PB" => Kind::PassedBall,
            "BALK" => Kind::Balk,
            "INDIFFERENCE" => Kind::Indifference,
            _ => Kind::Dash,
        };
        let to = std::array::from_fn(|from| {
            (with_batter || from > 0).then(|| row.text().parse().ok()).flatten()
        });
        let [_outs, _runs, errors, count] = [(); 4].map(|()| row.count());
        Self { state, play: Play { kind, to, errors: errors as u8 }, count: count.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::sport::{HOME, OUT, Situation};

    #[test]
    fn every_play_moves_the_runners_who_are_there_and_leaves_one_to_a_base() {
        for (state, urns) in PLAYBOOK.states.iter().enumerate() {
            let outs = (state / 8) as u8;
            let now = Situation { outs, ..Situation::opening(9) };
            let plays =
                urns.results.iter().flatten().chain(&urns.running).flat_map(|urn| &urn.plays);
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
    fn the_results_of_each_state_are_the_sums_of_its_plays() {
        let mut sums = [[0; RESULTS]; 24];
        transitions().for_each(|(result, record)| sums[record.state][result] += record.count);
        assert_eq!(sums, *SEEN);
    }

    #[test]
    fn a_result_that_the_season_never_saw_is_still_played() {
        // Nobody reached on an error with the bases loaded and none out, nor was one walked there.
        for kind in [Kind::Error, Kind::IntentionalWalk] {
            let play = PLAYBOOK.finish(0b111, kind, PAR, PAR, Roll(7));
            assert_eq!((play.kind, play.to[3]), (kind, Some(HOME)));
        }
    }
}
