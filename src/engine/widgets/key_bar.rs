//! The bottom row, which names the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::draw::{part, put, width_of};
use crate::engine::keys::{Key, Legend};
use crate::engine::theme::{Theme, Tone};

pub struct KeyBar<'a> {
    /// The most useful first, but the last two lead to all the others, and stay. A narrow bar keeps
    /// only the last.
    pub legends: &'a [Legend],
    pub theme: &'a Theme,
}

impl KeyBar<'_> {
    /// The key that a click at `position` stands for.
    pub fn key_at(&self, area: Rect, position: Position) -> Option<Key> {
        let (_, legend) =
            self.places(area).into_iter().find(|(place, _)| place.contains(position))?;
        legend.keys.first().copied()
    }

    fn places(&self, area: Rect) -> Vec<(Rect, &Legend)> {
        let measured = |legend| (Self::width(legend), legend);
        let mut items: Vec<(u16, &Legend)> =
            self.legends.iter().filter(|legend| legend.in_bar).map(measured).collect();
        let total = |items: &[(u16, &Legend)], gap: u16| {
            items.iter().map(|(width, _)| width + gap).sum::<u16>().saturating_sub(gap)
        };
        let kept = if area.width < 60 { 1 } else { 2 };
        while items.len() > kept && total(&items, 2) > area.width {
            items.remove(items.len() - kept - 1);
        }
        let gap = if total(&items, 3) <= area.width { 3 } else { 2 };
        let mut x = area.width.saturating_sub(total(&items, gap)) / 2;
        let place = |(width, legend)| {
            x += width + gap;
            (part(area, x - width - gap, 0, width, 1), legend)
        };
        items.into_iter().map(place).collect()
    }

    fn width(legend: &Legend) -> u16 {
        width_of(&legend.label()) + 1 + width_of(legend.does)
    }
}

impl Widget for &KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (place, legend) in self.places(area) {
            let label = legend.label();
            put(buffer, place, 0, 0, &label, self.theme.ink(Tone::Accent).bold());
            put(buffer, place, width_of(&label) + 1, 0, legend.does, self.theme.ink(Tone::Dim));
        }
    }
}
