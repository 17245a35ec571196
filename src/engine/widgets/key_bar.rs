//! The bottom row, which names the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::draw::{part, put, width_of};
use crate::engine::keys::{HELP, Key, Legend};
use crate::engine::theme::{Theme, Tone};

const GAP: u16 = 2;
const NARROW: u16 = 60;
const ROOMY: u16 = 76;

pub struct KeyBar<'a> {
    /// The most useful first. The last is the way to all the others, or out, and always stays. So do
    /// Tab and then Esc, as the bar grows.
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
        let mut items = self.fitting(area.width, |legend| legend.does);
        if area.width < ROOMY {
            let terse = self.fitting(area.width, terse);
            let gains_a_key =
                terse.iter().any(|item| items.iter().all(|it| it.label != item.label));
            items = if gains_a_key { terse } else { items };
        }
        let gap = if span(&items, GAP + 1) <= area.width { GAP + 1 } else { GAP };
        let mut x = area.width.saturating_sub(span(&items, gap)) / 2;
        items.into_iter().map(move |item| {
            let place = part(area, x, 0, item.width, 1);
            x += item.width + gap;
            (place, item)
        })
    }

    fn fitting(&self, width: u16, words: fn(&Legend) -> &'static str) -> Vec<Item<'_>> {
        let mut items = Vec::with_capacity(self.legends.len());
        let shown = self.legends.iter().filter(|legend| legend.in_bar);
        items.extend(shown.map(|legend| Item::new(legend, words(legend))));
        let last = items.last().map(|item| item.legend.keys);
        let stays = |item: &Item| match item.legend.keys {
            keys if Some(keys) == last => true,
            [Key::Tab, ..] => width >= NARROW,
            [Key::Esc, ..] => width >= ROOMY,
            _ => false,
        };
        let reserved = items.iter().filter(|item| stays(item)).map(|item| item.width + GAP);
        let mut room = width.saturating_add(GAP).saturating_sub(reserved.sum());
        items.retain(|item| {
            stays(item) || room.checked_sub(item.width + GAP).inspect(|&left| room = left).is_some()
        });
        items
    }
}

/// Without what is in brackets. A question mark explains itself.
fn terse(legend: &Legend) -> &'static str {
    match legend.keys.first() {
        Some(&HELP) => "",
        _ => legend.does.split(" (").next().unwrap_or_default(),
    }
}

fn span(items: &[Item], gap: u16) -> u16 {
    items.iter().map(|item| item.width + gap).sum::<u16>().saturating_sub(gap)
}

struct Item<'a> {
    legend: &'a Legend,
    label: String,
    words: &'static str,
    width: u16,
}

impl<'a> Item<'a> {
    fn new(legend: &'a Legend, words: &'static str) -> Self {
        let label = legend.label();
        let width = width_of(&label) + u16::from(!words.is_empty()) + width_of(words);
        Self { legend, label, words, width }
    }
}

impl Widget for &KeyBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (place, Item { label, words, .. }) in self.places(area) {
            put(buffer, place, 0, 0, &label, self.theme.ink(Tone::Accent).bold());
            put(buffer, place, width_of(&label) + 1, 0, words, self.theme.ink(Tone::Dim));
        }
    }
}
