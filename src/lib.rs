//! Parlor, a terminal arcade.

mod cli;
mod engine;
mod games;
mod solver;
mod words;

pub use cli::run;
