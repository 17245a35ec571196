//! The odds: what decides each pitch, play and change of pitcher.
//!
//! Everything here is integer arithmetic on [`Dice`](crate::engine::dice::Dice), so a seed gives
//! the same game on every machine. Any change that alters a seed's game needs a new [`VERSION`].

mod day;
mod director;
mod forecast;
mod luck;
mod manager;
mod matchup;
mod playbook;
mod states;
mod strategy;
mod tactics;

pub use day::Day;
pub use director::{Director, Orders};
pub use forecast::Forecast;
pub use manager::next_reliever;
pub use strategy::{Call, Strategy, good_call, good_swing};

/// The model that a challenge code's seed belongs to.
pub const VERSION: u8 = 1;
