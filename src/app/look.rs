//! The settings that shape every frame, given what the terminal can do.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use crate::config::Config;
use crate::config::settings::{ANIMATIONS, KEYBOARD, MOUSE, THEME};
use crate::engine::options::Options;
use crate::engine::theme::palette::Palette;
use crate::engine::theme::{Depth, Theme, Tone};
use crate::engine::widgets::keyboard::Layout;

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// `None` for no colour at all.
    pub depth: Option<Depth>,
    pub unicode: bool,
}

pub struct Look {
    pub theme: Theme,
    pub layout: Layout,
    pub animations: bool,
    pub mouse: bool,
    abilities: Abilities,
    /// What all this was made from.
    settings: Options,
}

impl Look {
    pub fn new(config: &Config, abilities: Abilities) -> Self {
        let settings = config.settings.clone();
        let mut palette = abilities.depth.and(Palette::named(&settings.text(&THEME)));
        for (&role, &color) in &config.colors {
            palette.iter_mut().for_each(|palette| palette.recolor(role, color));
        }
        Self {
            theme: Theme::new(
                palette,
                abilities.depth.unwrap_or(Depth::Sixteen),
                !abilities.unicode,
            ),
            layout: Layout::named(&settings.text(&KEYBOARD)),
            animations: settings.switch(&ANIMATIONS),
            mouse: settings.switch(&MOUSE),
            abilities,
            settings,
        }
    }

    /// Takes up any change to the settings, which is what makes their preview live.
    pub fn follow(&mut self, config: &Config) {
        if config.settings != self.settings {
            *self = Self::new(config, self.abilities);
        }
    }
}

/// Greys what has been drawn, so that a popup stands out from it.
pub fn fade(buffer: &mut Buffer, theme: &Theme) {
    let (paper, grey) = (theme.paper(), theme.ink(Tone::Dim));
    for cell in &mut buffer.content {
        let is_filled = cell.bg != paper.bg.unwrap_or_default();
        let is_block = matches!(cell.symbol(), "▀" | "▄" | "█");
        cell.modifier.remove(Modifier::BOLD);
        cell.set_style(grey);
        if is_filled {
            cell.bg = theme.solid(Tone::Dim);
        } else if is_block && theme.has_color() {
            cell.fg = theme.solid(Tone::Dim);
        }
    }
}
