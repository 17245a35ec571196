//! Where the parts go in a small, an ordinary and a large window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::panels::{Panels, put_lines};
use super::park::Park;
use super::zone;
use crate::engine::theme::Tone;
use crate::engine::widgets::draw::{centered, part, put, row, split_columns, split_rows};
use crate::engine::widgets::scoreboard::{FRAMED_HEIGHT, HEIGHT};
use crate::games::baseball::sport::Side;

/// The width of the column beside the park.
const SIDEBAR: u16 = 35;
const CARD: u16 = 27;

pub struct Board<'a> {
    pub panels: Panels<'a>,
    /// The inning that the scoreboard keeps in view, if not the latest.
    pub focus: Option<u32>,
    /// The log stops before this moment, from which the caption takes over.
    pub logged: usize,
}

impl Board<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        match (area.width, area.height) {
            (132.., 36..) => self.large(centered(area, 190, 54), buffer),
            (68.., 15..) => {
                self.ordinary(centered(area, 2 * area.height + 50, area.height), buffer)
            }
            _ => self.compact(area, buffer),
        }
    }

    fn park(&self, area: Rect, buffer: &mut Buffer) {
        Park::new(area, self.panels.theme).draw(self.panels.replay, buffer);
    }

    fn zone(&self, area: Rect, buffer: &mut Buffer) {
        zone::draw(&self.panels.replay.deliveries(), self.panels.theme, area, buffer);
    }

    fn compact(&self, area: Rect, buffer: &mut Buffer) {
        let panels = &self.panels;
        let (scoreboard, rest) = split_rows(area, HEIGHT);
        panels.scoreboard(self.focus, scoreboard, buffer);
        let gap = u16::from(rest.height > 6);
        let (state, log) = split_rows(split_rows(centered(rest, 50, rest.height), gap).1, 5);
        let (diamond, text) = split_columns(state, 8);

        let now = &panels.replay.game.now;
        for (base, (x, y)) in now.bases.iter().zip([(5, 1), (3, 0), (1, 1)]) {
            let (symbol, tone) =
                if base.is_some() { ("◆", Tone::Accent) } else { ("◇", Tone::Dim) };
            put(buffer, diamond, x, y, symbol, panels.theme.ink(tone));
        }
        put(buffer, diamond, 3, 2, "⌂", panels.theme.ink(Tone::Dim));

        let join = |[mut name, day]: [Line<'static>; 2]| {
            name.push_span(" ");
            name.extend(day);
            name
        };
        let deliveries = panels.replay.deliveries();
        let signs =
            deliveries.iter().rev().take(12).rev().map(|delivery| zone::sign(delivery.pitch));
        let mut pitches: Line = signs.map(|(symbol, tone, _)| panels.span(tone, symbol)).collect();
        let choices = panels.choices().filter(|_| !deliveries.is_empty());
        pitches.extend(choices.map(|choices| panels.span(Tone::Dim, format!(" {choices}"))));
        let lines = [panels.lamps(), join(panels.batter()), join(panels.pitcher()), pitches];
        put_lines(
            lines.into_iter().take(if panels.replay.game.winner.is_some() { 1 } else { 4 }),
            text,
            buffer,
        );
        panels.outlook(row(state, 4).inner(Margin::new(1, 0)), buffer);
        panels.log(self.logged, split_rows(log, gap).1, buffer);
    }

    fn ordinary(&self, area: Rect, buffer: &mut Buffer) {
        let panels = &self.panels;
        let (scoreboard, rest) =
            split_rows(area, if area.height >= 24 { FRAMED_HEIGHT } else { HEIGHT });
        panels.scoreboard(self.focus, scoreboard, buffer);
        let rest = rest.inner(Margin::new(1, 0));
        let (middle, log) = split_rows(rest, rest.height - rest.height.saturating_sub(12) / 2);
        let (park, sidebar) = split_columns(middle, middle.width.saturating_sub(SIDEBAR));
        self.park(part(park, 0, 0, park.width.saturating_sub(1), park.height), buffer);
        panels.log(self.logged, log, buffer);

        let sidebar = split_rows(sidebar, u16::from(sidebar.height > 12)).1;
        let (lamps, rest) = split_rows(sidebar, if sidebar.height > 14 { 2 } else { 1 });
        put_lines([panels.lamps()], lamps, buffer);
        let (duel, rest) = split_rows(rest, zone::SMALL.height);
        let (zone, duel) = split_columns(duel, zone::SMALL.width + 1);
        self.zone(zone, buffer);
        put_lines(panels.duel(), duel, buffer);
        let (last_pitch, outlook) = split_rows(rest, if rest.height > 5 { 2 } else { 1 });
        put_lines([panels.last_pitch()], last_pitch, buffer);
        panels.outlook(part(outlook, 0, 0, outlook.width, 7), buffer);
    }

    fn large(&self, area: Rect, buffer: &mut Buffer) {
        let panels = &self.panels;
        let (cards, rest) = split_columns(area.inner(Margin::new(2, 0)), CARD + 2);
        let (middle, sidebar) = split_columns(rest, rest.width.saturating_sub(SIDEBAR));
        let middle = part(middle, 0, 0, middle.width.saturating_sub(2), middle.height);

        let (away, home) =
            split_rows(split_rows(part(cards, 0, 0, CARD, cards.height), 1).1, cards.height / 2);
        panels.card(Side::Away, part(away, 0, 0, CARD, away.height.saturating_sub(1)), buffer);
        panels.card(Side::Home, home, buffer);

        let (scoreboard, rest) = split_rows(middle, FRAMED_HEIGHT);
        panels.scoreboard(self.focus, scoreboard, buffer);
        let (park, log) = split_rows(rest, rest.height.saturating_sub(6));
        self.park(park, buffer);
        panels.log(self.logged, split_rows(log, 1).1, buffer);

        let (lamps, rest) = split_rows(split_rows(sidebar, 1).1, 2);
        put_lines([panels.lamps()], lamps, buffer);
        let (duel, rest) = split_rows(rest, 8);
        put_lines(panels.duel(), duel, buffer);
        let (zone, rest) = split_rows(rest, zone::LARGE.height);
        self.zone(zone, buffer);
        let (pitches, outlook) =
            split_rows(rest, rest.height.saturating_sub(rest.height / 2 + 1).max(7));
        let mut lines = panels.pitch_list(5);
        let choices = panels.choices().filter(|_| !lines.is_empty());
        lines
            .extend(choices.map(|choices| panels.span(Tone::Plain, format!("  {choices}")).into()));
        put_lines(lines, pitches, buffer);
        panels.outlook(outlook, buffer);
    }
}
