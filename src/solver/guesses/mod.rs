//! HiddenWord: the guess that loses the fewest words, and then takes the fewest guesses.

mod lanes;
mod node;
pub mod openers;
mod position;
mod search;
pub mod survey;
mod table;
#[cfg(test)]
mod tests;

pub use position::{Plan, Position};
pub use search::Effort;
