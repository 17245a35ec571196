//! The hot loops. Each treats a block of guesses side by side, in a form that the compiler turns
//! into vector instructions, and is built for several processors, to be chosen at run time.

use std::ops::{Add, BitXor, Mul, Range};

use multiversion::multiversion;

use super::node::Demand;
use crate::words::marks::Scoring;

/// The guesses in a block.
pub const LANES: usize = 128;

/// Holds a letter, a hint or a count. The narrow one is twice as fast.
pub trait Cell:
    Copy
    + Ord
    + Send
    + Sync
    + From<bool>
    + From<u8>
    + Into<u16>
    + Add<Output = Self>
    + Mul<Output = Self>
    + BitXor<Output = Self>
{
    const ZERO: Self;
    const MAX: Self;
    /// How many marks fit, as digits in base three.
    const MARKS: usize;

    fn narrow(value: u16) -> Self;
    fn plus(self, other: Self) -> Self;
}

macro_rules! cell {
    ($type:ty, $marks:literal) => {
        impl Cell for $type {
            const ZERO: Self = 0;
            const MAX: Self = <$type>::MAX;
            const MARKS: usize = $marks;

            fn narrow(value: u16) -> Self {
                value.min(Self::MAX.into()) as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    };
}
cell!(u8, 5);
cell!(u16, 10);

/// One cell for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes<C>(pub [C; LANES]);

impl<C: Cell> Lanes<C> {
    pub const ZERO: Self = Self([C::ZERO; LANES]);

    #[inline(always)]
    fn update(&mut self, change: impl Fn(C, usize) -> C) {
        for lane in 0..LANES {
            self.0[lane] = change(self.0[lane], lane);
        }
    }
}

/// The marks that each guess gets at `places`, in base three. `guesses` has a row for each place.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn score<C: Cell>(
    scoring: Scoring,
    guesses: &[Lanes<C>],
    answer: &[u16],
    places: Range<usize>,
) -> Lanes<C> {
    let is_classic = scoring == Scoring::Classic;
    let mut hints = Lanes::<C>::ZERO;
    for place in places {
        let letters = &guesses[place].0;
        // Copies that the answer has to spare, and those that earlier places have claimed.
        let (mut spare, mut claimed) = (Lanes::<C>::ZERO, Lanes::<C>::ZERO);
        for (other, (Lanes(guessed), &hidden)) in guesses.iter().zip(answer).enumerate() {
            let hidden = C::narrow(hidden);
            let is_open = |lane: usize| is_classic | (guessed[lane] != hidden);
            spare.update(|sum, lane| sum + C::from(is_open(lane) & (letters[lane] == hidden)));
            if other < place && !is_classic {
                let is_same = |lane: usize| letters[lane] == guessed[lane];
                claimed.update(|sum, lane| sum + C::from(is_open(lane) & is_same(lane)));
            }
        }
        let hidden = C::narrow(answer[place]);
        hints.update(|hint, lane| {
            let elsewhere = C::from(spare.0[lane] > claimed.0[lane]);
            hint * C::from(3) + if letters[lane] == hidden { C::from(2) } else { elsewhere }
        });
    }
    hints
}

/// `MAX` for each guess that fails one of the `demands`, and zero for the rest.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn barred<C: Cell>(guesses: &[Lanes<C>], demands: &[Demand]) -> Lanes<C> {
    let mut barred = Lanes::<C>::ZERO;
    for &demand in demands {
        let (letter, places, wanted) = match demand {
            Demand::At { letter, place } => (letter, &guesses[place.into()..=place.into()], 1),
            Demand::Copies { letter, copies } => (letter, guesses, copies),
        };
        let (letter, wanted) = (C::narrow(letter), C::from(wanted));
        let mut found = Lanes::<C>::ZERO;
        for Lanes(letters) in places {
            found.update(|sum, lane| sum + C::from(letters[lane] == letter));
        }
        barred.update(|bar, lane| if found.0[lane] < wanted { C::MAX } else { bar });
    }
    barred
}

/// Adds to `counts` how many words of `set` repeat the hint of an earlier one, for each guess.
/// Gives up as soon as every guess is over `limit`. `hints` has a row for each answer.
///
/// Comparing all pairs is quadratic, but needs no scattered writes, so it beats a histogram by
/// far on the small sets where a search spends its time.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn repeats<C: Cell>(
    hints: &[Lanes<C>],
    set: &[u16],
    mut counts: Lanes<C>,
    limit: C,
) -> Option<Lanes<C>> {
    for (seen, &word) in set.iter().enumerate().skip(1) {
        let own = hints[usize::from(word)].0;
        let mut nearest = Lanes([C::MAX; LANES]);
        for &earlier in &set[..seen] {
            let other = &hints[usize::from(earlier)].0;
            nearest.update(|gap, lane| gap.min(own[lane] ^ other[lane]));
        }
        counts.update(|count, lane| count.plus(C::from(nearest.0[lane] == C::ZERO)));
        if counts.0.iter().fold(C::MAX, |least, &count| least.min(count)) > limit {
            return None;
        }
    }
    Some(counts)
}
