//! `--plain`: lines in and lines out, for screen readers and pipes.

mod console;
mod game;
mod menu;

use self::console::Console;
pub use self::console::warn;
use crate::arcade::{Arcade, Opening};
use crate::engine::game::Voice;

pub struct Plain {
    arcade: Arcade,
    console: Console,
    voice: Voice,
    /// Whether a finished game is followed by its review.
    reviews: bool,
}

pub fn run(arcade: Arcade, opening: Opening, voice: Voice, reviews: bool) -> anyhow::Result<()> {
    let mut plain = Plain { arcade, console: Console::new(), voice, reviews };
    let table = match opening {
        Opening::Menu => return plain.menu(),
        Opening::Game(table) => Some(*table),
        Opening::Friend(order) => plain.ask_friend(&order)?,
    };
    table.map_or(Ok(()), |table| plain.play(table))
}

impl Plain {
    fn warn(&mut self) {
        warn(self.arcade.take_notices());
    }
}
