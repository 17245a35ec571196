//! The dice of a game. Every delivery owns four words of one stream, whether it uses them or not,
//! so a loaded game finds its place by counting deliveries.

use crate::engine::dice::Dice;

/// The seed's streams. Scenery takes its own from far above these.
pub const DAY_STREAM: u64 = 0;
const DELIVERY_STREAM: u64 = 1;

/// 32 random bits, for one decision.
#[derive(Clone, Copy, Debug, Default)]
pub struct Roll(pub u32);

impl Roll {
    #[inline]
    pub fn below(self, bound: u64) -> u64 {
        ((u128::from(self.0) * u128::from(bound)) >> 32) as u64
    }

    /// True `chance` times in a thousand.
    pub fn within(self, chance: u32) -> bool {
        self.below(1000) < chance.into()
    }

    /// An index, with chances in proportion to `weights`.
    #[inline]
    pub fn choose<const N: usize>(self, weights: [u64; N]) -> usize {
        self.choose_among(weights.iter().sum(), weights).unwrap_or(0)
    }

    /// The same, where the weights are parts of `total` and the rest of it chooses nothing.
    #[inline]
    pub fn choose_among<const N: usize>(self, total: u64, weights: [u64; N]) -> Option<usize> {
        let mark = self.below(total);
        let mut reached = 0;
        weights.iter().position(|weight| {
            reached += weight;
            mark < reached
        })
    }

    /// Two coarser rolls.
    pub fn halves(self) -> (Self, Self) {
        (Self(self.0 & 0xffff_0000), Self(self.0 << 16))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rolls {
    /// What the two dugouts decide.
    pub plans: Roll,
    pub pitch: Roll,
    /// What becomes of a ball in play, or whether a runner goes.
    pub result: Roll,
    /// Where everyone ends up.
    pub advance: Roll,
}

pub struct Luck {
    dice: Dice,
    dealt: u32,
    latest: Rolls,
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, DELIVERY_STREAM), dealt: 0, latest: Rolls::default() }
    }

    /// The rolls of a delivery, counted from 0. It cannot go back.
    #[inline]
    pub fn of(&mut self, delivery: u32) -> Rolls {
        while self.dealt <= delivery {
            let mut roll = || Roll(self.dice.word());
            self.latest = Rolls { plans: roll(), pitch: roll(), result: roll(), advance: roll() };
            self.dealt += 1;
        }
        self.latest
    }
}
