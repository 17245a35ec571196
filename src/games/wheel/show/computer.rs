//! The computer players. They are given a [`Sight`], which has no answer in it.
//!
//! The shape of a phrase alone picks it out of a list, so a computer may look in its memory only
//! once enough letters show for a person of its strength to recognise the puzzle. Until then it
//! calls common letters.

use serde::{Deserialize, Serialize};

use super::letters::is_vowel;
use super::rules::{Move, Phase};
use crate::engine::dice::Dice;
use crate::words::letters::Accents;
use crate::words::mask::{BLANK, Known, is_key, spelling};

/// One puzzle comes to mind sooner than another, by up to this many points of the letters shown.
pub const FAMILIARITIES: usize = 30;
/// With more than this to lose, a computer that knows the answer risks no more spins.
const ENOUGH: u32 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

struct Habits {
    /// The percentage of letters that must show for the least familiar puzzle to be recognised.
    recognises_at: usize,
    /// A letter is drawn from this many of the commonest that are left.
    letter_spread: usize,
    /// How often, in a hundred, it buys a vowel that it can afford.
    buys: usize,
    /// Whether it spins on for the letters that it knows are there.
    cashes_in: bool,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    fn habits(self) -> Habits {
        let (recognises_at, letter_spread, buys, cashes_in) = match self {
            Self::Easy => (93, 7, 30, false),
            Self::Normal => (84, 5, 45, false),
            Self::Hard => (75, 4, 60, true),
        };
        Habits { recognises_at, letter_spread, buys, cashes_in }
    }
}

/// The board, the called letters, and what the host has said.
pub struct Sight<'a> {
    pub known: Known,
    pub accents: Accents,
    pub picks: &'a [char],
    pub wrong_solves: &'a [String],
    pub phase: Phase,
    pub purse: u32,
    pub can_spin: bool,
    pub can_buy: bool,
    /// In the bonus round, the consonants have all been picked.
    pub picks_vowel: bool,
    /// The letters of the language, the commonest first.
    pub letters: &'a str,
}

impl Sight<'_> {
    /// The vowels, or else the consonants, that nobody has named, the commonest first.
    pub fn untried(&self, vowel: bool) -> Vec<char> {
        let is_untried = |key: &char| !self.known.tried.contains(key) && !self.picks.contains(key);
        self.letters.chars().filter(|&key| is_vowel(key) == vowel).filter(is_untried).collect()
    }

    /// The `texts` that the board allows and nobody has tried.
    pub fn fitting<'t>(&self, texts: &'t [String]) -> Vec<&'t String> {
        let keys = |text: &str| self.accents.keys(text);
        let fits = |text: &&String| {
            self.known.allows(&spelling(text, self.accents))
                && self.wrong_solves.iter().all(|wrong| keys(wrong) != keys(text))
        };
        texts.iter().filter(fits).collect()
    }

    pub fn percent_shown(&self) -> usize {
        let shown = self.known.pattern.chars().filter(|&key| is_key(key)).count();
        100 * shown / (shown + self.known.pattern.matches(BLANK).count()).max(1)
    }
}

pub struct Mind<'a> {
    pub strength: Strength,
    /// Below [`FAMILIARITIES`], and the same throughout a puzzle.
    pub familiarity: usize,
    /// The words and phrases that it has ever heard of.
    pub memory: &'a [String],
}

impl Mind<'_> {
    pub fn choose(&self, sight: &Sight, dice: &mut Dice) -> Move {
        let habits = self.strength.habits();
        let is_clear = sight.percent_shown() + self.familiarity >= habits.recognises_at;
        let ideas = if is_clear { sight.fitting(self.memory) } else { Vec::new() };
        let certainty = if let [only] = ideas[..] { Some(only) } else { None };
        let richest = certainty.and_then(|text| richest_consonant(text, sight));
        let common = |vowel: bool, dice: &mut Dice| {
            let untried = sight.untried(vowel);
            let spread =
                if vowel { habits.letter_spread.div_ceil(2) } else { habits.letter_spread };
            let letter = dice.pick(&untried[..spread.min(untried.len())]);
            letter.map_or(Move::GiveUp, |&key| Move::Letter(key))
        };
        match (sight.phase, certainty, richest) {
            (Phase::Call(_), _, Some((key, _))) => Move::Letter(key),
            (Phase::Call(_), ..) => common(false, dice),
            (Phase::Pick, ..) => common(sight.picks_vowel, dice),
            (Phase::Try, ..) => {
                dice.pick(&ideas).map_or(Move::Pass, |&idea| Move::Solve(idea.clone()))
            }
            (_, _, Some((_, 2..))) if habits.cashes_in && sight.purse < ENOUGH => Move::Spin,
            (_, Some(answer), _) => Move::Solve(answer.clone()),
            _ if sight.can_buy && (!sight.can_spin || dice.below(100) < habits.buys) => {
                common(true, dice)
            }
            _ => Move::Spin,
        }
    }
}

/// The untried consonant that `text` has most copies of, and their number.
fn richest_consonant(text: &str, sight: &Sight) -> Option<(char, usize)> {
    let keys = sight.accents.keys(text);
    let counted = sight.untried(false).into_iter().map(|key| (key, keys.matches(key).count()));
    counted.filter(|&(_, copies)| copies > 0).max_by_key(|&(_, copies)| copies)
}
