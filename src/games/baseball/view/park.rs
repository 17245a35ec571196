//! The ballpark from behind home plate, at any size, with the ball and the runners in motion.

use std::f32::consts::FRAC_PI_4;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::replay::{Phase, Replay, distance};
use crate::engine::dice::Dice;
use crate::engine::theme::{BRIGHT_TONES, Theme, Tone};
use crate::engine::widgets::draw::{put, width_of};
use crate::engine::widgets::pixels::{Pixels, Point, line_points};
use crate::games::baseball::phrases::surname;
use crate::games::baseball::scenery::{FIELDERS, Spot};
use crate::games::baseball::sport::{Kind, Runner};

/// Places on the ground have home plate at the origin and the centre-field wall at (0, 1).
/// The infield is drawn larger than life, since that is where things happen.
const BASES: [Point; 5] = [(0.0, 0.0), (0.26, 0.26), (0.0, 0.52), (-0.26, 0.26), (0.0, 0.0)];
const MOUND: Point = (0.0, 0.26);
/// How far the stands reach, as a depth.
const STANDS: f32 = 1.2;
/// The ground that is drawn: from behind the plate to the back row, and to either side.
const NEAREST: f32 = -0.1;
const WIDEST: f32 = 0.76;
/// Seen from above and behind, the park is wider than it is deep.
const STRETCH: f32 = 1.4;

/// The wall is nearer at the foul poles.
fn wall(bearing: f32) -> f32 {
    1.0 - 0.1 * bearing * bearing
}

fn ground(spot: Spot) -> Point {
    let (across, along) = (spot.bearing * FRAC_PI_4).sin_cos();
    let reach = spot.depth * wall(spot.bearing);
    (across * reach, along * reach)
}

fn spot((x, y): Point) -> Spot {
    let bearing = x.atan2(y) / FRAC_PI_4;
    Spot { bearing, depth: x.hypot(y) / wall(bearing.clamp(-1.0, 1.0)) }
}

fn between(from: Point, to: Point, along: f32) -> Point {
    (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
}

/// Grass, dirt or the wall.
fn surface((x, y): Point) -> Option<Tone> {
    let within = |(px, py): Point, radius: f32| (x - px).hypot(y - py) < radius;
    let depth = spot((x, y)).depth;
    let is_fair = y > x.abs() - 0.06;
    let is_infield_grass = x.abs() + (y - MOUND.1).abs() < 0.185;
    match depth {
        _ if within(BASES[0], 0.085) || within(MOUND, 0.04) => Some(Tone::Near),
        _ if !is_fair => None,
        _ if within(MOUND, 0.36) && !is_infield_grass => Some(Tone::Near),
        ..0.98 => Some(Tone::Good),
        ..1.03 => Some(Tone::Dim),
        _ => None,
    }
}

pub struct Park<'a> {
    area: Rect,
    theme: &'a Theme,
    /// Pixels to a unit of ground, across and along.
    scale: Point,
    plate: Point,
}

impl<'a> Park<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Self {
        let (width, height) = (f32::from(area.width), 2.0 * f32::from(area.height));
        let along = (height / (STANDS - NEAREST)).min(width / (2.0 * WIDEST)).max(1.0);
        let across = (along * STRETCH).min(width / (2.0 * WIDEST)).max(1.0);
        let spare = (height - along * (STANDS - NEAREST)) / 2.0;
        // The plate is the middle of a cell, so that the two halves of the park mirror each other.
        let row = ((spare + along * STANDS) / 2.0).floor().min(f32::from(area.height) - 1.0);
        Self {
            area,
            theme,
            scale: (across, along),
            plate: ((width / 2.0).floor(), 2.0 * row + 0.5),
        }
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (self.plate.0 + x * self.scale.0, self.plate.1 - y * self.scale.1)
    }

    fn ground_at(&self, (x, y): Point) -> Point {
        ((x - self.plate.0) / self.scale.0, (self.plate.1 - y) / self.scale.1)
    }

    fn cell(&self, place: Point) -> (i32, i32) {
        let (x, y) = self.pixel(place);
        (x.round() as i32, ((y + 0.5) / 2.0).floor() as i32)
    }

    /// Blocks of colour say nothing without colour, or in ASCII, so there the park is an outline.
    fn is_painted(&self) -> bool {
        self.theme.has_color() && !self.theme.ascii
    }

    fn write(&self, buffer: &mut Buffer, (x, y): (i32, i32), text: &str, style: Style) {
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            put(buffer, self.area, x, y, text, style);
        }
    }

    /// A symbol that leaves the ground showing around it.
    fn mark(&self, buffer: &mut Buffer, place: Point, symbol: &str, tone: Tone) {
        let (x, y) = self.cell(place);
        let under =
            surface(self.ground_at((x as f32, 2.0 * y as f32 + 0.5))).filter(|_| self.is_painted());
        let style = under.map_or(self.theme.ink(tone), |ground| self.theme.fill(ground));
        self.write(buffer, (x, y), symbol, Style::reset().patch(self.theme.paper()).patch(style));
    }

    /// A block that stands out from any ground, centred on a cell.
    fn badge(&self, buffer: &mut Buffer, (x, y): (i32, i32), text: &str, tone: Tone) {
        let width = i32::from(width_of(text));
        let left = (x - width / 2).min(i32::from(self.area.width) - width).max(0);
        self.write(buffer, (left, y), text, Style::reset().patch(self.theme.fill(tone)));
    }

    pub fn draw(&self, replay: &Replay, buffer: &mut Buffer) {
        self.draw_crowd(replay, buffer);
        if self.is_painted() {
            let mut pixels = Pixels::new(self.area, self.theme);
            pixels.paint(|pixel| surface(self.ground_at(pixel)));
            pixels.render(self.area, buffer);
        } else {
            self.draw_outline(buffer);
        }
        for (_, fielder) in FIELDERS {
            self.mark(buffer, ground(fielder), "○", Tone::Plain);
        }
        BASES[1..4].iter().for_each(|&base| self.mark(buffer, base, "◇", Tone::Strong));
        self.mark(buffer, BASES[0], "⌂", Tone::Strong);
        self.draw_ball(replay, buffer);
        self.draw_runners(replay, buffer);
    }

    fn draw_outline(&self, buffer: &mut Buffer) {
        let pole = |bearing| ground(Spot { bearing, depth: 1.0 });
        let paths = BASES.windows(2).map(|ends| (ends[0], ends[1]));
        for (from, to) in paths.chain([(BASES[1], pole(1.0)), (BASES[3], pole(-1.0))]) {
            let cell = |place| {
                let (x, y) = self.cell(place);
                (x as f32, y as f32)
            };
            for (x, y) in line_points(cell(from), cell(to)) {
                self.write(
                    buffer,
                    (x.round() as i32, y.round() as i32),
                    "·",
                    self.theme.ink(Tone::Near),
                );
            }
        }
        for step in -150..=150 {
            self.write(
                buffer,
                self.cell(pole(step as f32 / 150.0)),
                "═",
                self.theme.ink(Tone::Good),
            );
        }
    }

    /// It is on its feet while a home run is run out.
    fn draw_crowd(&self, replay: &Replay, buffer: &mut Buffer) {
        let cheer = match replay.phase {
            Phase::Play { place, flight: 1.0, bases } if is_homer(replay, place) => {
                1 + (bases * 3.0) as u64
            }
            _ => 0,
        };
        let mut dice = Dice::new(cheer, 0);
        for (x, y) in (0..self.area.height).flat_map(|y| (0..self.area.width).map(move |x| (x, y)))
        {
            let seat = spot(self.ground_at((f32::from(x), 2.0 * f32::from(y) + 0.5)));
            if seat.bearing.abs() < 1.08 && (1.05..STANDS).contains(&seat.depth) {
                let shirt = BRIGHT_TONES.get(dice.below(if cheer > 0 { 5 } else { 14 }));
                let heads = if cheer > 0 { ["*", "!", "o", "'"] } else { ["·", "◦", "·", ":"] };
                let style = self.theme.ink(shirt.copied().unwrap_or(Tone::Dim));
                put(buffer, self.area, x, y, heads[dice.below(heads.len())], style);
            }
        }
    }

    /// The ball, or the track of the last one that was hit until the next is thrown.
    fn draw_ball(&self, replay: &Replay, buffer: &mut Buffer) {
        let (place, flown) = match replay.phase {
            Phase::Pitch(along) => {
                return self.mark(buffer, between(MOUND, BASES[0], along), "●", Tone::Strong);
            }
            Phase::Play { place, flight, .. } => (Some(place), flight),
            Phase::Settled => (replay.last_pitch().map(|pitch| pitch + 1), 1.0),
        };
        let Some(flight) = place.and_then(|place| replay.baseball.flight(place)) else { return };
        let at = |along: f32| {
            ground(Spot { depth: flight.to.depth * along * (2.0 - along), ..flight.to })
        };
        let ball = at(flown);
        let dots = (ball.0.hypot(ball.1) * self.scale.1 / 2.0) as u16;
        for dot in 2..dots {
            let track = between(BASES[0], ball, f32::from(dot) / f32::from(dots));
            if self.cell(track) != self.cell(MOUND) {
                self.mark(buffer, track, "•", Tone::Accent);
            }
        }
        self.mark(buffer, ball, "●", Tone::Strong);
    }

    fn draw_runners(&self, replay: &Replay, buffer: &mut Buffer) {
        let now = &replay.game.now;
        let team = replay.baseball.team(now.batting);
        let name = |runner: Runner| surname(&team.batter(runner.slot).name);
        let running = match replay.phase {
            Phase::Play { place, bases, .. } => {
                replay.baseball.moments[place].play().zip(Some(bases))
            }
            _ => None,
        };
        let [first, second, third] = now.bases;
        let batter = replay.game.winner.is_none().then(|| replay.game.batter());
        for (from, runner) in [batter, first, second, third].into_iter().enumerate() {
            let Some(runner) = runner else { continue };
            let run = running.map_or(0.0, |(play, bases)| bases.min(distance(&play, from)));
            let reached = from as f32 + run;
            let base = (reached as usize).min(3);
            let (x, y) = self.cell(between(BASES[base], BASES[base + 1], reached - base as f32));
            if reached == 0.0 {
                self.badge(buffer, (x - 2, y), "◆", Tone::Accent);
            } else if reached < 4.0 {
                self.badge(buffer, (x, y), " ◆ ", Tone::Accent);
            }
            if run == 0.0 {
                let aside = i32::from(width_of(name(runner))) / 2 + 4;
                let label =
                    [(x + aside, y), (x + aside, y + 1), (x, y - 1), (x - aside, y + 1)][from];
                let style =
                    Style::reset().patch(self.theme.paper()).patch(self.theme.ink(Tone::Accent));
                let text = format!(" {} ", name(runner));
                let left = label.0 - i32::from(width_of(&text)) / 2;
                self.write(buffer, (left.max(0), label.1), &text, style);
            }
        }
    }
}

fn is_homer(replay: &Replay, place: usize) -> bool {
    replay.baseball.moments[place].play().is_some_and(|play| play.kind == Kind::HomeRun)
}
