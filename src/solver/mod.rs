//! Perfect play for the word games: branch and bound over the sets of words still possible.
//!
//! `guesses` plays HiddenWord, `letters` plays Hangman, and `advice` turns both into hints and
//! reviews that keep to a time limit. `docs/solver.md` explains the bounds.

pub mod advice;
pub mod budget;
pub mod cost;
pub mod guesses;
pub mod letters;
mod memo;
pub mod race;
