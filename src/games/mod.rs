//! The games.

pub mod baseball;
