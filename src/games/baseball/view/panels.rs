//! The parts of the screen that are made of words and figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::replay::Replay;
use super::{graph, zone};
use crate::engine::theme::{Theme, Tone};
use crate::engine::widgets::draw::{part, put, put_right, row, split_rows};
use crate::engine::widgets::scoreboard::{Row, Scoreboard};
use crate::games::baseball::model::steal_chance;
use crate::games::baseball::phrases::{self, Arm, percent};
use crate::games::baseball::rules::{Role, TENSE};
use crate::games::baseball::sport::{Aim, Event, Side};
use crate::games::baseball::teams::{Ending, PAR};
use crate::words::text::ordinal;

/// Plays in an inning, to scale the graph by.
const PLAYS_AN_INNING: usize = 9;

pub struct Panels<'a> {
    pub replay: &'a Replay<'a>,
    pub theme: &'a Theme,
}

pub fn put_lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    (0..area.height).zip(lines).for_each(|(y, line)| line.render(row(area, y), buffer));
}

impl Panels<'_> {
    pub fn span(&self, tone: Tone, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.ink(tone))
    }

    pub fn scoreboard(&self, focus: Option<u32>, area: Rect, buffer: &mut Buffer) {
        let game = &self.replay.game;
        let rows = Side::BOTH.map(|side| {
            let (team, totals) = (self.replay.baseball.team(side), game.clubs[side].totals);
            Row {
                name: &team.name,
                code: &team.code,
                innings: (1..=game.now.inning)
                    .filter_map(|inning| game.inning_mark(side, inning))
                    .collect(),
                totals: [totals.runs, totals.hits, totals.errors],
                is_up: game.winner.is_none() && game.now.batting == side,
            }
        });
        let focus = focus.unwrap_or(game.now.inning) as usize - 1;
        Scoreboard { rows, scheduled: game.now.innings as usize, focus, theme: self.theme }
            .render(area, buffer);
    }

    /// The inning, and lamps for balls, strikes and outs.
    pub fn lamps(&self) -> Line<'static> {
        let (game, now) = (&self.replay.game, &self.replay.game.now);
        if game.winner.is_some() {
            return self.span(Tone::Strong, "Final").into();
        }
        let arrow = if now.batting == Side::Away { "▲" } else { "▼" };
        let mut line = Line::from(
            self.span(Tone::Strong, format!("{arrow} {}", ordinal(now.inning as usize))),
        );
        let banks = [
            ("B", now.balls, 3, Tone::Good),
            ("S", now.strikes, 2, Tone::Bad),
            ("Out", now.outs, 2, Tone::Near),
        ];
        for (label, lit, lamps, tone) in banks {
            let lit = usize::from(lit).min(lamps);
            line.push_span(self.span(Tone::Dim, format!("  {label} ")));
            line.push_span(self.span(tone, "●".repeat(lit)));
            line.push_span(self.span(Tone::Dim, "○".repeat(lamps - lit)));
        }
        line
    }

    /// His name with his average, and his day.
    pub fn batter(&self) -> [Line<'static>; 2] {
        let game = &self.replay.game;
        let batter = self.replay.baseball.team(game.now.batting).batter(game.batter().slot);
        let average = format!(" {}", phrases::average(batter.average()));
        let name = vec![self.span(Tone::Strong, &batter.name), self.span(Tone::Dim, average)];
        [name.into(), self.span(Tone::Plain, phrases::batters_day(game, &self.replay.book)).into()]
    }

    /// His name, and how much he has left.
    pub fn pitcher(&self) -> [Line<'static>; 2] {
        let game = &self.replay.game;
        let team = self.replay.baseball.team(game.now.fielding());
        let tone = match Arm::of(game, team) {
            Arm::Strong => Tone::Plain,
            Arm::Tiring => Tone::Near,
            Arm::Spent => Tone::Bad,
        };
        let pitcher = team.pitcher(game.outing().pitcher);
        let average = format!(" {:.2} ERA", pitcher.earned_run_average());
        [
            vec![self.span(Tone::Strong, &pitcher.name), self.span(Tone::Dim, average)].into(),
            self.span(tone, phrases::pitchers_day(game, team)).into(),
        ]
    }

    /// The batter and the pitcher under their headings, and what a person may want to know next.
    pub fn duel(&self) -> Vec<Line<'static>> {
        let (baseball, game) = (self.replay.baseball, &self.replay.game);
        if game.winner.is_some() {
            return Vec::new();
        }
        let heading = |side, text: &str, note: &str| {
            let is_yours = baseball.chooser() == Some(side);
            let label = if is_yours {
                self.span(Tone::Accent, format!("▸ {text}"))
            } else {
                self.span(Tone::Dim, text)
            };
            Line::from(vec![label, self.span(Tone::Dim, note)])
        };
        let batter = baseball.team(game.now.batting).batter(game.batter().slot);
        let slugger = if batter.rates.of(Ending::HomeRun) > PAR * 5 / 4 { ", slugger" } else { "" };
        let mut lines =
            vec![heading(game.now.batting, "At bat", &format!(" {}{slugger}", batter.position))];
        lines.extend(self.batter());
        lines.push(heading(game.now.fielding(), "Pitching", ""));
        lines.extend(self.pitcher());
        lines.extend(self.option().map(|text| self.span(Tone::Info, text).into()));
        lines
    }

    /// The odds of a steal, or who is ready in the bullpen.
    fn option(&self) -> Option<String> {
        let (baseball, game) = (self.replay.baseball, &self.replay.game);
        let team = baseball.team(baseball.chooser()?);
        if baseball.chooser() == Some(game.now.batting) && baseball.role() == Some(Role::Batting) {
            let runner = game.now.bases[game.now.stealer()? - 1]?;
            let chance = steal_chance(team.batter(runner.slot), Aim::Corners);
            return Some(format!("a steal is {}% safe", chance / 10));
        }
        let is_due =
            baseball.chooser() == Some(game.now.fielding()) && Arm::of(game, team) != Arm::Strong;
        let reliever = baseball.next_reliever().filter(|_| is_due)?;
        Some(format!("{} is ready", phrases::surname(&team.pitcher(reliever).name)))
    }

    /// The last pitch, and in a played game what the two chose for it.
    pub fn last_pitch(&self) -> Line<'static> {
        let Some(delivery) = self.replay.deliveries().pop() else { return Line::default() };
        let (symbol, tone, _) = zone::sign(delivery.pitch);
        let pitch = format!(" {} {}", delivery.speed, delivery.name);
        let mut line = Line::from(vec![self.span(tone, symbol), self.span(Tone::Dim, pitch)]);
        line.extend(self.choices().map(|choices| self.span(Tone::Plain, format!("  {choices}"))));
        line
    }

    pub fn choices(&self) -> Option<String> {
        let (aim, swing) = self.replay.seen[self.replay.last_pitch()?].choices?;
        Some(format!("{} v {}", phrases::aim(aim), phrases::swing(swing)))
    }

    /// The pitches of the at-bat, the latest last, in as many lines as there are.
    pub fn pitch_list(&self, lines: usize) -> Vec<Line<'static>> {
        let deliveries = self.replay.deliveries();
        let listed =
            deliveries.iter().skip(deliveries.len().saturating_sub(lines)).map(|delivery| {
                let (symbol, tone, result) = zone::sign(delivery.pitch);
                let pitch = format!("{} mph {}", delivery.speed, delivery.name);
                Line::from(vec![
                    self.span(tone, format!("{symbol} {result:15}")),
                    self.span(Tone::Dim, pitch),
                ])
            });
        listed.collect()
    }

    /// The figure on the first row and the graph below, or beside it if there is only one.
    pub fn outlook(&self, area: Rect, buffer: &mut Buffer) {
        let (baseball, game) = (self.replay.baseball, &self.replay.game);
        let (chances, team) = (self.replay.chances(), baseball.team(baseball.viewpoint()));
        let figure =
            self.span(Tone::Strong, chances.last().copied().map(percent).unwrap_or_default());
        let (label, plot) = match area.height {
            1 => (format!("{} ", team.code), part(area, 9, 0, area.width, 1)),
            _ => (format!("{} to win ", team.name), split_rows(area, 1).1),
        };
        put_lines([Line::from(vec![self.span(Tone::Dim, label), figure])], area, buffer);
        if area.height > 1 && game.winner.is_none() && baseball.outlook.tension(game) >= TENSE {
            put_right(buffer, area, 0, " tense!", self.theme.ink(Tone::Near).bold());
        }
        let expected =
            if game.winner.is_some() { 0 } else { game.now.innings.max(game.now.inning) };
        graph::draw(&chances, expected as usize * PLAYS_AN_INNING, self.theme, plot, buffer);
    }

    /// The plays before the moment at `until`, the latest on the last row.
    pub fn log(&self, until: usize, area: Rect, buffer: &mut Buffer) {
        let seen = &self.replay.seen[..until.min(self.replay.seen.len())];
        let told = seen
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, it)| matches!(it.event, Event::Play(_) | Event::Reliever(_)));
        let lines = told.flat_map(|(place, moment)| {
            let text = self.replay.baseball.commentary(place).unwrap_or_default();
            let tone = if moment.play().is_some_and(|play| play.runs() > 0) {
                Tone::Near
            } else {
                Tone::Dim
            };
            let arrow = if moment.before.batting == Side::Away { "▲" } else { "▼" };
            let inning = format!("{arrow}{:<3}", moment.before.inning);
            let wrapping = textwrap::Options::new(area.width.max(8).into())
                .initial_indent(&inning)
                .subsequent_indent("    ");
            let lines: Vec<_> = textwrap::wrap(&text, wrapping)
                .iter()
                .map(|line| (tone, line.to_string()))
                .collect();
            lines.into_iter().rev()
        });
        for (y, (tone, line)) in (0..area.height).rev().zip(lines) {
            put(buffer, area, 0, y, &line, self.theme.ink(tone));
        }
    }

    /// A side's batting order and its latest pitchers, with their figures.
    pub fn card(&self, side: Side, area: Rect, buffer: &mut Buffer) {
        let (team, book, game) =
            (self.replay.baseball.team(side), &self.replay.book, &self.replay.game);
        let mut entry = |y, name: &str, figures: &str, tone| {
            put(buffer, area, 0, y, name, self.theme.ink(tone));
            put_right(buffer, area, y, figures, self.theme.ink(tone));
        };
        entry(0, &team.name, "", Tone::Strong);
        entry(0, "", " AB  H RBI", Tone::Dim);
        for (slot, (batter, line)) in (0..).zip(team.lineup.iter().zip(&book.batters[side])) {
            let is_up =
                game.winner.is_none() && game.now.batting == side && game.batter().slot == slot;
            let (marker, tone) = if is_up { ("▸", Tone::Accent) } else { (" ", Tone::Plain) };
            let figures = format!("{:3}{:3}{:4}", line.at_bats, line.hits, line.batted_in);
            entry(
                u16::from(slot) + 1,
                &format!("{marker}{:3}{}", batter.position, batter.name),
                &figures,
                tone,
            );
        }
        entry(11, "", " IP  R   K", Tone::Dim);
        let pitchers = &book.pitchers[side];
        let hidden = pitchers.len().saturating_sub(usize::from(area.height.saturating_sub(12)));
        for (y, line) in (12..).zip(&pitchers[hidden..]) {
            let figures = format!(" {}{:3}{:4}", line.innings(), line.runs, line.strikeouts);
            entry(y, &format!(" P  {}", team.pitcher(line.member).name), &figures, Tone::Plain);
        }
    }
}
