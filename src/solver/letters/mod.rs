//! Hangman: the letter that loses the fewest words, and then makes the fewest misses.

mod board;
mod plan;
mod search;
#[cfg(test)]
mod tests;

pub use board::{commonest_letters, hidden_letters};
pub use plan::plan;
pub use search::{Aim, Search};
