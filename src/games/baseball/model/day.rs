//! What differs from one day to the next: the starters, each man's form, who is rested, the wind.

use super::luck::DAY_STREAM;
use crate::engine::dice::Dice;
use crate::games::baseball::sport::Sides;
use crate::games::baseball::teams::{BULLPEN, PAR, ROTATION};

/// Standard deviations: of a pitcher's edge, of a lineup's, of a starter's pitch limit, and of home runs.
const FORM: i32 = 92;
const LINEUP: i32 = 40;
const LEASH: i32 = 9;
const CARRY: i32 = 110;

#[derive(Clone, Copy, Debug)]
pub struct Staff {
    pub starter: u8,
    /// Pitches that the starter is allowed beyond his stamina.
    pub leash: i32,
    /// A bit for each reliever who worked yesterday, and is used only as a last resort.
    pub resting: u32,
    form: [i32; (ROTATION + BULLPEN) as usize],
}

impl Staff {
    /// The edge that this member gives batters today.
    pub fn form(&self, member: u8) -> i32 {
        self.form.get(usize::from(member)).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub staffs: Sides<Staff>,
    /// The edge that each lineup has today: regulars rest, and play hurt.
    pub lineups: Sides<i32>,
    /// Home runs in today's air, in parts of [`PAR`].
    pub carry: u32,
}

impl Day {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed, DAY_STREAM);
        let staffs = Sides::from_fn(|_| Staff {
            starter: dice.below(ROTATION.into()) as u8,
            leash: bell(&mut dice, LEASH),
            resting: dice.word() & dice.word(),
            form: std::array::from_fn(|_| bell(&mut dice, FORM)),
        });
        let lineups = Sides::from_fn(|_| bell(&mut dice, LINEUP));
        Self { staffs, lineups, carry: PAR.saturating_add_signed(bell(&mut dice, CARRY)) }
    }

    pub fn starters(&self) -> Sides<u8> {
        Sides::from_fn(|side| self.staffs[side].starter)
    }
}

/// A near-normal number about 0: the sum of four bytes has mean 510 and deviation 148.
fn bell(dice: &mut Dice, deviation: i32) -> i32 {
    let sum: i32 = dice.word().to_le_bytes().into_iter().map(i32::from).sum();
    (sum - 510) * deviation / 148
}

/// The edge that a pitcher gives batters after `pitches`. It grows slowly as they get used to
/// him, and fast once he is spent.
pub fn fatigue(pitches: u32, stamina: u32) -> i32 {
    let familiar = (pitches.min(stamina) * 80 / stamina.max(1)) as i32 - 35;
    familiar + 8 * pitches.saturating_sub(stamina).min(40) as i32
}
