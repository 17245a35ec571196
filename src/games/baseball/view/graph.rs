//! Win probability through the game, in bars of eighth blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::theme::{Theme, Tone};
use crate::engine::widgets::draw::put;

const EIGHTHS: [&str; 9] = ["", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The graph fills `area` after `expected` chances, and is squeezed if there are more.
pub fn draw(chances: &[f64], expected: usize, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let (span, width) = (expected.max(chances.len()), usize::from(area.width));
    let filled = (chances.len() * width).div_ceil(span.max(1));
    for x in 0..area.width {
        let column = usize::from(x);
        if column >= filled {
            put(buffer, area, x, area.height / 2, "┄", theme.ink(Tone::Dim));
            continue;
        }
        let chance = chances[(((column + 1) * span).div_ceil(width)).min(chances.len()) - 1];
        let style = theme.ink(if chance >= 0.5 { Tone::Good } else { Tone::Bad });
        let level = ((chance * f64::from(area.height) * 8.0).round() as u16).max(1);
        for (below, y) in (0..area.height).rev().enumerate() {
            let eighths = usize::from(level).saturating_sub(8 * below).min(8);
            put(buffer, area, x, y, EIGHTHS[eighths], style);
        }
    }
}
