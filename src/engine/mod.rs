//! What all games share.

pub mod dice;
pub mod playthrough;
pub mod rules;
