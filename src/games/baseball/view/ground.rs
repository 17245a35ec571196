//! The shape of the ballpark. Home plate is at the origin, and the centre-field wall at (0, 1).

use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use ratatui::style::Color;

use crate::engine::theme::palette::TERMINAL;
use crate::engine::theme::{Depth, Theme, Tone};
use crate::engine::widgets::pixels::Point;
use crate::games::baseball::scenery::Spot;

/// From the plate round to the plate. The infield is larger than life, since things happen there.
pub const BASES: [Point; 5] = [(0.0, 0.0), (0.26, 0.26), (0.0, 0.52), (-0.26, 0.26), (0.0, 0.0)];
pub const MOUND: Point = (0.0, 0.26);

/// From the first row to the last, as depths.
const STANDS: Range<f32> = 1.05..1.2;

/// What the park is made of, as tones of its [`paints`].
const GRASS: Tone = Tone::Good;
const MOWN: Tone = Tone::Info;
const DIRT: Tone = Tone::Near;
const WALL: Tone = Tone::Dim;
const CHALK: Tone = Tone::Plain;

/// A theme's signal colours make a garish lawn, so the park has its own where there are 256.
/// `None` without colour or blocks, where it is an outline.
pub fn paints(theme: &Theme) -> Option<Theme> {
    let mut palette = TERMINAL;
    // The roles text, dim, good, near and info.
    let roles = [1, 2, 4, 5, 7];
    let colors = match theme.solid(Tone::Dim) {
        _ if theme.ascii || !theme.has_color() => return None,
        Color::Indexed(_) | Color::Rgb(..) => [187, 23, 28, 137, 22].map(Color::Indexed),
        _ => [Color::White, Color::DarkGray, Color::Green, Color::Yellow, Color::Green],
    };
    roles.into_iter().zip(colors).for_each(|(role, color)| palette.recolor(role, color));
    Some(Theme::new(Some(palette), Depth::Indexed, false))
}

/// The wall is nearer at the foul poles.
fn wall(bearing: f32) -> f32 {
    1.0 - 0.1 * bearing * bearing
}

pub fn place_of(spot: Spot) -> Point {
    let (across, along) = libm::sincosf(spot.bearing * FRAC_PI_4);
    let reach = spot.depth * wall(spot.bearing);
    (across * reach, along * reach)
}

fn spot_of((x, y): Point) -> Spot {
    let bearing = libm::atan2f(x, y) / FRAC_PI_4;
    Spot { bearing, depth: libm::hypotf(x, y) / wall(bearing.clamp(-1.0, 1.0)) }
}

pub fn between(from: Point, to: Point, along: f32) -> Point {
    (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
}

/// Whether a spectator sits here.
pub fn is_seat((x, y): Point) -> bool {
    let is_in_stands = |seat: Spot| seat.bearing.abs() < 1.08 && STANDS.contains(&seat.depth);
    let reaches = (STANDS.start * wall(1.0)).powi(2)..STANDS.end.powi(2);
    reaches.contains(&(x * x + y * y)) && is_in_stands(spot_of((x, y)))
}

/// `None` outside the park. Only a picture that `is_detailed` has room for stripes and a track.
pub fn surface((x, y): Point, is_detailed: bool) -> Option<Tone> {
    let within =
        |(px, py): Point, radius: f32| (x - px).powi(2) + (y - py).powi(2) < radius.powi(2);
    let is_in_park = y > x.abs() - if is_detailed { 0.1 } else { 0.06 };
    let is_infield_grass = x.abs() + (y - MOUND.1).abs() < 0.195;
    let is_beside_the_paths = y < x.abs() - 0.05;
    if within(BASES[0], 0.085) || within(MOUND, 0.04) {
        return Some(DIRT);
    }
    // A depth is slow to work out, and most of the picture needs none.
    if !is_in_park || !within(BASES[0], 1.03) {
        return None;
    }
    let is_well_inside = !is_detailed && within(BASES[0], 0.97 * wall(1.0));
    let depth = if is_well_inside { 0.0 } else { spot_of((x, y)).depth };
    Some(match depth {
        ..0.98 if is_detailed && (y - x.abs()).abs() < 0.017 => CHALK,
        _ if within(MOUND, 0.36) && !is_infield_grass && !is_beside_the_paths => DIRT,
        0.94..0.98 if is_detailed => DIRT,
        0.55..0.98 if is_detailed && (x * 9.0).round() as i32 % 2 != 0 => MOWN,
        ..0.98 => GRASS,
        ..1.03 => WALL,
        _ => return None,
    })
}
