//! A point in the search, and the bounds that follow from counting alone.

use crate::solver::cost::{Cost, LOSS};

/// What hard mode asks of every later guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Demand {
    At { letter: u16, place: u8 },
    Copies { letter: u16, copies: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// The answers still possible, in rising order.
    pub set: Vec<u16>,
    pub tries: usize,
    /// Sorted, so that two ways to the same node give equal values.
    pub demands: Vec<Demand>,
}

impl Node {
    pub fn new(set: Vec<u16>, tries: usize, demands: Vec<Demand>) -> Self {
        // A useful guess rules a word out, so further tries than words are never needed.
        Self { tries: tries.min(set.len()), set, demands }
    }

    /// Whether `guess` could be the answer.
    pub fn holds(&self, guess: usize) -> bool {
        u16::try_from(guess).is_ok_and(|word| self.set.binary_search(&word).is_ok())
    }

    /// The least that a guess can cost here if `repeats` of the words get a hint that another
    /// got before. It is the true cost with two tries left, or with at most one repeat.
    pub fn floor_after(&self, repeats: usize, can_win: bool) -> Cost {
        2 * self.set.len() as Cost - Cost::from(can_win) + repeats as Cost * self.repeat_cost()
    }

    /// The most repeats that a guess can have, and still split the set and get under `ceiling`.
    pub fn most_repeats(&self, ceiling: Cost, can_win: bool) -> Option<usize> {
        let slack = ceiling.checked_sub(self.floor_after(0, can_win) + 1)?;
        Some((slack / self.repeat_cost()).min(self.set.len() as Cost - 2) as usize)
    }

    /// Of the words that share a hint, the next guess finds one. The others need a third.
    fn repeat_cost(&self) -> Cost {
        if self.tries == 2 { LOSS } else { 1 }
    }
}

/// The least that any `size` words can cost: one is found at once, and the rest next.
pub fn floor(size: usize, tries: usize) -> Cost {
    let size = size as Cost;
    match tries {
        0 => size * LOSS,
        1 => size + (size - 1) * LOSS,
        _ => 2 * size - 1,
    }
}

/// Whether guessing any of the words attains the [`floor`].
pub fn is_trivial(size: usize, tries: usize) -> bool {
    size <= 2 || tries <= 1
}
