//! Wheel: guess the country, or play the game show.

mod classic;
mod marquee;
mod show;

pub use self::classic::Country;
use crate::engine::catalog::{GameInfo, LIST};

pub static INFO: GameInfo = GameInfo {
    id: "wheel",
    title: "Wheel",
    about: "Guess the country, or spin the wheel on the game show",
    modes: &[classic::MODE, show::MODE],
    options: &[LIST, show::SEATS[0], show::SEATS[1], show::SEATS[2]],
    definitions: None,
    daily_mode: "classic",
    daily_about: "one country for everyone",
    daily_rules: "Today's country is the same for everyone. You have as many wrong guesses as it has letters.",
    examples: &[
        ("--list well-known-countries", "only the easier countries"),
        ("--mode show", "the game show, against two computers"),
        ("--seat-1 Ann --seat-2 Bo --seat-3 hard", "two people and a strong computer"),
    ],
};
