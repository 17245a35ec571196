//! The plays before the one in the caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::panels::{Panels, arrow, put_lines};
use crate::engine::theme::Tone;
use crate::engine::widgets::backdrop::Backdrop;
use crate::engine::widgets::draw::{cells, centered, split_rows};
use crate::games::baseball::sport::Event;

const PLAYING_ON: [(&str, &str); 3] = [
    ("Space", "autoplay this batter"),
    ("n", "autoplay the half-inning"),
    ("m", "autoplay until it gets tense"),
];

impl Panels<'_> {
    /// The plays before the moment at `until`, the latest on the last row.
    pub fn log(&self, until: usize, kept: &Backdrop, area: Rect, buffer: &mut Buffer) {
        let seen = &self.replay.seen[..until.min(self.replay.seen.len())];
        let is_told =
            |&place: &usize| matches!(seen[place].event, Event::Play(_) | Event::Reliever(_));
        let mut told = (0..seen.len()).rev().filter(is_told).peekable();
        match told.peek() {
            Some(&latest) if !area.is_empty() => {
                kept.draw(latest, self.theme, area, buffer, |buffer| {
                    self.entries(told, area, buffer)
                });
            }
            _ => self.tip(area, buffer),
        }
    }

    fn entries(&self, latest_first: impl Iterator<Item = usize>, area: Rect, buffer: &mut Buffer) {
        let mut free = area.height;
        for place in latest_first {
            let lines = self.entry(place, area.width);
            // Only the latest is worth showing in part.
            let in_part = (free == area.height).then_some(0);
            let Some(top) = free.checked_sub(cells(lines.len())).or(in_part) else { break };
            put_lines(lines, split_rows(area, top).1, buffer);
            free = top;
        }
    }

    fn entry(&self, place: usize, width: u16) -> Vec<Line<'static>> {
        let moment = &self.replay.seen[place];
        let text = self.replay.baseball.commentary(place).unwrap_or_default();
        let scores = moment.play().is_some_and(|play| play.runs() > 0);
        let tone = if scores { Tone::Near } else { Tone::Dim };
        let inning = format!("{}{:<3}", arrow(&moment.before), moment.before.inning);
        let wrapping = textwrap::Options::new(width.max(8).into())
            .initial_indent(&inning)
            .subsequent_indent("    ");
        textwrap::wrap(&text, wrapping)
            .into_iter()
            .map(|line| self.span(tone, line.into_owned()).into())
            .collect()
    }

    /// The key bar has no room for the keys that keep a game short, so the empty log names them.
    fn tip(&self, area: Rect, buffer: &mut Buffer) {
        let (people, game) = (self.replay.baseball.setup.people, &self.replay.game);
        if people.role(game).is_some() && area.height >= 3 {
            let lines = PLAYING_ON.map(|(key, does)| {
                vec![self.span(Tone::Accent, format!("{key:>5} ")), self.span(Tone::Dim, does)]
                    .into()
            });
            put_lines(lines, centered(area, 34, 3), buffer);
        }
    }
}
