//! Parlor, a terminal arcade.

mod cli;
mod engine;
mod games;
mod solver;
mod words;

pub use cli::run;
pub use games::baseball::{AmbiguousTeam, LineScore, TeamLine, simulate_baseball};
