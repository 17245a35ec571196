//! The settings that belong to no one game.

use crate::engine::options::{Kind, OptionSpec};
use crate::engine::theme::palette;
use crate::engine::widgets::keyboard::Layout;

pub const THEME: OptionSpec = OptionSpec::new(
    "theme",
    "The colours; terminal follows your terminal's own",
    Kind::Choice(palette::NAMES),
);
pub const KEYBOARD: OptionSpec = OptionSpec::new(
    "keyboard",
    "The layout of the on-screen keyboard",
    Kind::Choice(Layout::NAMES),
);
pub const ANIMATIONS: OptionSpec = OptionSpec::new(
    "animations",
    "Tiles flip, the wheel spins, confetti falls",
    Kind::Switch { default: true },
);
pub const MOUSE: OptionSpec = OptionSpec::new(
    "mouse",
    "Menus take clicks; hold Shift to select text",
    Kind::Switch { default: true },
);
pub const SPOKEN: OptionSpec = OptionSpec::new(
    "spoken",
    "For screen readers: lines of words in place of the full screen, from the next start",
    Kind::Switch { default: false },
);
pub const GUEST: OptionSpec = OptionSpec::new(
    "guest",
    "For a shared computer: read and write no history, from the next start",
    Kind::Switch { default: false },
);

pub const ALL: &[OptionSpec] = &[THEME, KEYBOARD, ANIMATIONS, MOUSE, SPOKEN, GUEST];
