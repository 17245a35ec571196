//! Wheel: guess the country.

mod classic;
mod marquee;

pub use self::classic::Country;
use crate::engine::catalog::{GameInfo, LIST};

pub static INFO: GameInfo = GameInfo {
    id: "wheel",
    title: "Wheel",
    about: "Guess the country, or spin the wheel on the game show",
    modes: &[classic::MODE],
    options: &[LIST],
    definitions: None,
    daily_mode: "classic",
    daily_about: "one country for everyone",
    examples: &[("--list well-known-countries", "only the easier countries")],
};
