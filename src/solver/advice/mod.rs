//! Hints and reviews for the games. All of them keep to a time limit, whatever the list.
//!
//! Words are lower-case keys. Every answer in the pool is taken to be equally likely.

mod guesses;
mod letters;
mod review;
#[cfg(test)]
mod tests;
mod variants;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use guesses::{next_guess, review_guesses};
pub use letters::{likeliest_letter, next_letter, review_letters, review_letters_against_evil};
pub use variants::{
    next_guess_against_evil, next_guess_for_boards, review_against_evil, review_boards,
};

use super::budget::Budget;
use crate::words::marks::Scoring;

/// When to stop searching and give the best so far.
#[derive(Clone, Debug)]
pub struct Limit {
    pub time: Duration,
    pub cancelled: Arc<AtomicBool>,
}

impl Limit {
    fn start(&self) -> Budget {
        Budget::new(self.time, Arc::clone(&self.cancelled))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The word or the letter to play, as keys.
    pub play: String,
    /// One sentence, of under 60 characters.
    pub reason: String,
    /// How many words could still be the answer.
    pub possible: usize,
    /// Whether no known move is better.
    pub proven: bool,
}

#[derive(Clone, Debug)]
pub struct WordGame {
    /// The whole pool, whatever the hints so far have ruled out.
    pub answers: Vec<String>,
    /// Further words that may be guessed.
    pub guesses: Vec<String>,
    pub scoring: Scoring,
    pub hard: bool,
    /// The guesses allowed in the whole game.
    pub tries: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct LetterGame {
    /// The spelling of each entry, with any spaces, digits and punctuation.
    pub answers: Vec<String>,
    /// The last of these loses. Without a limit, the aim is the fewest misses.
    pub misses_left: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReview {
    pub played: String,
    /// The words possible before the move.
    pub before: usize,
    pub after: usize,
    /// The move played, if nothing is better.
    pub best: String,
    /// "best", "+0.21 guesses", "+0.40 misses" or "-8% to win".
    pub cost: String,
    /// From 0 to 100: how good the choice was, whatever came of it.
    pub skill: u8,
    /// From 0 to 100, where 50 is par: how the hint fell among those that might have come.
    pub luck: u8,
    /// Whether the best move and the cost are exact.
    pub proven: bool,
}

/// A share as a whole percentage, which is 0 or 100 only if it truly is.
fn percent(part: usize, whole: usize) -> usize {
    match part {
        0 => 0,
        _ if part >= whole => 100,
        _ => ((part as f64 * 100.0 / whole as f64).round() as usize).clamp(1, 99),
    }
}
