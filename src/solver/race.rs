//! The top of a search: tries the first moves on every core, under one shared ceiling.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::budget::{Progress, Stopped};
use super::cost::Cost;

pub struct Outcome<M> {
    /// The cheapest move that was found under the ceiling.
    pub best: Option<(M, Cost)>,
    pub reach: Reach,
}

/// Which other moves have been ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    All,
    /// The most promising, which were all that was asked for.
    Shortlist,
    Stopped,
}

impl<M> Outcome<M> {
    pub const STOPPED: Self = Self { best: None, reach: Reach::Stopped };

    pub fn is_proven(&self) -> bool {
        self.reach == Reach::All
    }

    pub fn map<N>(self, name: impl FnOnce(M) -> N) -> Outcome<N> {
        Outcome { best: self.best.map(|(best, cost)| (name(best), cost)), reach: self.reach }
    }
}

/// Finds the cheapest of `moves`. A tie goes to the earliest, however the threads happen to run.
///
/// `cost_of` is given a ceiling, and need only be exact below it.
pub fn race<M: Copy + Sync>(
    moves: &[M],
    ceiling: Cost,
    progress: Progress,
    cost_of: impl Fn(M, Cost) -> Result<Cost, Stopped> + Sync,
) -> Outcome<M> {
    let leader = Mutex::new(None::<(Cost, usize)>);
    let lock = || leader.lock().unwrap_or_else(PoisonError::into_inner);
    let done = AtomicUsize::new(0);
    let run = |rank: usize| {
        let ceiling = lock().map_or(ceiling, |(cost, leader)| cost + Cost::from(rank < leader));
        let cost = cost_of(moves[rank], ceiling)?;
        let mut leader = lock();
        if cost < ceiling && leader.is_none_or(|leader| (cost, rank) < leader) {
            *leader = Some((cost, rank));
        }
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, moves.len());
        Ok::<_, Stopped>(())
    };
    // The favourite runs alone, so that all the others start with a tight ceiling.
    let mut ranks = 0..moves.len();
    let finished =
        ranks.next().map_or(Ok(()), run).and_then(|()| ranks.par_bridge().try_for_each(run));
    let best = lock().map(|(cost, rank)| (moves[rank], cost));
    Outcome { best, reach: if finished.is_ok() { Reach::All } else { Reach::Stopped } }
}
