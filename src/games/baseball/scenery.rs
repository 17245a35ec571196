//! Where each pitch crossed the plate and where each ball went. The game does not depend on it:
//! it is drawn afterwards from the seed, to suit what happened.

use super::rules::Baseball;
use super::sport::{Aim, Event, HOME, Kind, Pitch, Play, Swing};
use crate::engine::dice::Dice;

const SCENERY_STREAMS: u64 = 1 << 32;

#[derive(Clone, Copy, Debug)]
pub struct Delivery {
    pub pitch: Pitch,
    /// From -2 to 2, inside to outside and high to low. The zone is -1 to 1.
    pub column: i16,
    pub row: i16,
    /// From -1 to 1 within that square.
    pub nudge: (i16, i16),
    pub name: &'static str,
    pub speed: usize,
}

impl Delivery {
    pub fn is_in_zone(&self) -> bool {
        self.column.abs() < 2 && self.row.abs() < 2
    }

    pub fn place(&self) -> &'static str {
        match (self.column, self.row) {
            (-2, ..=-1) => "up and in",
            (2, ..=-1) => "high and away",
            (-2, 1..) => "down and in",
            (2, 1..) => "low and away",
            (-2, _) => "inside",
            (2, _) => "outside",
            (_, -2) => "high",
            (0, 2) => "in the dirt",
            (_, 2) => "low",
            (0, 0) => "down the middle",
            (0, -1) => "at the letters",
            (0, _) => "at the knees",
            (-1, _) => "on the inside corner",
            _ => "on the outside corner",
        }
    }
}

/// A place in the park: -1 is the left-field line and 1 the right; 0 is home and 1 the wall.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub bearing: f32,
    pub depth: f32,
}

/// The fielders, but for the catcher: what each is called, and where he stands.
pub const FIELDERS: [(&str, Spot); 8] = [
    ("the pitcher", Spot { bearing: 0.0, depth: 0.26 }),
    ("third", Spot { bearing: -0.78, depth: 0.50 }),
    ("short", Spot { bearing: -0.36, depth: 0.56 }),
    ("second", Spot { bearing: 0.36, depth: 0.56 }),
    ("first", Spot { bearing: 0.78, depth: 0.50 }),
    ("left", Spot { bearing: -0.62, depth: 0.83 }),
    ("center", Spot { bearing: 0.0, depth: 0.84 }),
    ("right", Spot { bearing: 0.62, depth: 0.83 }),
];

/// Where a batted ball went, and what that part of the park is called.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub to: Spot,
    pub place: &'static str,
    /// It was a bunt, whatever came of it.
    pub bunted: bool,
}

impl Baseball {
    /// Dice for describing the moment at this place.
    fn scenery_dice(&self, place: usize) -> Dice {
        Dice::new(self.setup.seed, SCENERY_STREAMS + place as u64)
    }

    pub fn delivery(&self, place: usize) -> Option<Delivery> {
        let moment = self.moments.get(place)?;
        let Event::Pitch(pitch) = moment.event else { return None };
        let mut dice = self.scenery_dice(place);
        let aim = moment.choices.map(|(aim, _)| aim);
        let chased = match aim {
            Some(Aim::Attack) => 10,
            Some(Aim::Waste) => 90,
            _ => 40,
        };
        let in_zone = match pitch {
            Pitch::Ball | Pitch::HitBatter => false,
            Pitch::CalledStrike => true,
            Pitch::SwingingStrike => dice.below(100) >= chased,
            Pitch::Foul | Pitch::InPlay => dice.below(140) >= chased,
        };
        let mut step = || dice.below(3) as i16 - 1;
        let (mut column, mut row, nudge) = (step(), step(), (step(), step()));
        if pitch == Pitch::HitBatter {
            column = -2;
        } else if !in_zone {
            match dice.below(7) {
                0 => row = -2,
                1 => column = -2,
                2..=4 => row = 2,
                _ => column = 2,
            }
        } else if column == 0 && aim.is_some_and(|aim| aim != Aim::Attack) {
            column = 1;
        }
        let soft = [("slider", 84), ("changeup", 84), ("curveball", 78), ("splitter", 85)];
        let hard = [("fastball", 93), ("fastball", 94), ("sinker", 92), ("cutter", 88)];
        let kinds = if dice.below(6) as i16 <= row + 1 { soft } else { hard };
        let (name, speed) = kinds[dice.below(kinds.len())];
        Some(Delivery { pitch, column, row, nudge, name, speed: speed + dice.below(5) })
    }

    pub fn flight(&self, place: usize) -> Option<Flight> {
        let moment = self.moments.get(place)?;
        let play = moment.play()?;
        let mut dice = self.scenery_dice(place);
        let mut between = |low: f32, high: f32| low + (high - low) * dice.below(101) as f32 / 100.0;
        let bearing = between(-0.95, 0.95);
        let fielder = |first: usize, count: usize| {
            let (place, spot) = FIELDERS[first + ((bearing + 1.0) / 2.0 * count as f32) as usize];
            (spot, place)
        };
        let open_field = |depth| (Spot { bearing, depth }, field_name(bearing));
        let in_play = self.moments.get(place.checked_sub(1)?)?.event == Event::Pitch(Pitch::InPlay);
        let bunted = play.kind == Kind::Bunt || matches!(moment.choices, Some((_, Swing::Bunt)));
        let (to, place) = match play.kind {
            _ if !in_play => return None,
            _ if bunted => (Spot { bearing, depth: 0.17 }, fielder(1, 4).1),
            Kind::Single if holds_everyone(&play) => fielder(1, 4),
            Kind::Single => open_field(between(0.68, 0.76)),
            Kind::Double | Kind::Triple => open_field(between(0.90, 0.96)),
            Kind::HomeRun => open_field(between(1.08, 1.16)),
            Kind::Fly => fielder(5, 3),
            Kind::Liner if play.outs() < 2 && (play.runs() > 0 || between(0.0, 1.0) < 0.6) => {
                fielder(5, 3)
            }
            Kind::Grounder if between(0.0, 1.0) < 0.08 => fielder(0, 1),
            _ => fielder(1, 4),
        };
        Some(Flight { to, place, bunted })
    }
}

/// A runner on second or third who could not move, so the ball never left the infield.
fn holds_everyone(play: &Play) -> bool {
    (2..HOME).any(|base| play.to[usize::from(base)] == Some(base))
}

fn field_name(bearing: f32) -> &'static str {
    let fields = ["left", "left-center", "center", "right-center", "right"];
    fields[((bearing + 1.0) * 2.5) as usize % fields.len()]
}
