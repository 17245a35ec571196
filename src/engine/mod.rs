//! What all games share: the traits that they implement, and the parts that they are built from.

pub mod catalog;
pub mod code;
pub mod deal;
pub mod dice;
pub mod game;
pub mod keys;
pub mod options;
pub mod page;
pub mod playthrough;
pub mod rules;
pub mod scene;
pub mod session;
#[cfg(test)]
pub mod testing;
pub mod theme;
pub mod widgets;
