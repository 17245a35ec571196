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
        let (_, item) = self.places(area).find(|(place, _)| place.contains(position))?;
        item.legend.keys.first().copied()
    }

    fn places(&self, area: Rect) -> impl Iterator<Item = (Rect, Item<'_>)> {
        let mut items = Vec::with_capacity(self.legends.len());
        items.extend(self.legends.iter().filter(|legend| legend.in_bar).map(Item::new));
        let total = |items: &[Item], gap: u16| {
            items.iter().map(|item| item.width + gap).sum::<u16>().saturating_sub(gap)
        };
        let kept = if area.width < 60 { 1 } else { 2 };
        while items.len() > kept && total(&items, 2) > area.width {
            items.remove(items.len() - kept - 1);
        }
        let gap = if total(&items, 3) <= area.width { 3 } else { 2 };
        let mut x = area.width.saturating_sub(total(&items, gap)) / 2;
        items.into_iter().map(move |item| {
            let place = part(area, x, 0, item.width, 1);
            x += item.width + gap;
            (place, item)
        })
    }
}

struct Item<'a> {
    legend: &'a Legend,
    label: String,
    width: u16,
}

impl<'a> Item<'a> {
    fn new(legend: &'a Legend) -> Self {
        let label = legend.label();
        Self { width: width_of(&label) + 1 + width_of(legend.does), legend, label }
    }
}

impl Widget for &KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (place, Item { legend, label, .. }) in self.places(area) {
            put(buffer, place, 0, 0, &label, self.theme.ink(Tone::Accent).bold());
            put(buffer, place, width_of(&label) + 1, 0, legend.does, self.theme.ink(Tone::Dim));
        }
    }
}
