//! The words that fit one Hangman board, and how each letter divides them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::solver::budget::{Budget, Stopped};
use crate::words::mask::is_key;

/// Words times letters: the largest board that a search will build.
const MOST_CELLS: usize = 1 << 25;

/// The shape of a letter that a word lacks.
const MISS: u32 = 0;

/// The letters of `word` that are not among `tried`, each once, in order.
pub fn hidden_letters<'a>(word: &'a str, tried: &'a [char]) -> impl Iterator<Item = char> + 'a {
    let is_first = |&(at, key): &(usize, char)| !word[..at].contains(key);
    let keys = word.char_indices().filter(is_first).map(|(_, key)| key);
    keys.filter(|key| is_key(*key) && !tried.contains(key))
}

/// Each untried letter with the number of words that have it, the commonest first.
pub fn commonest_letters(words: &[&str], tried: &[char]) -> Vec<(char, usize)> {
    // Remembering the last word that had a letter counts it once for each.
    let mut counts = FxHashMap::<char, (usize, usize)>::default();
    for (number, word) in (1..).zip(words) {
        for key in word.chars() {
            let (count, last) = counts.entry(key).or_default();
            *count += usize::from(std::mem::replace(last, number) != number);
        }
    }
    let counts = counts.into_iter().map(|(key, (count, _))| (key, count));
    let mut letters: Vec<_> =
        counts.filter(|(key, _)| is_key(*key) && !tried.contains(key)).collect();
    letters.sort_unstable_by_key(|&(key, count)| (Reverse(count), key));
    letters
}

pub struct Board {
    /// The untried letters that some word has.
    pub letters: Vec<char>,
    pub words: usize,
    /// For each letter and word, a number for the places where the letter stands.
    shapes: Vec<Vec<u32>>,
    /// For each word, its untried letters, as a list and as a mask.
    contents: Vec<(Vec<u32>, u64)>,
    length: usize,
    /// For each word and place, the [`bit`] of the untried letter there.
    places: Vec<u64>,
}

/// The letters on which the words of a set differ, and its first word.
pub type Name = (u64, u32);

/// How a letter divides a set of words.
pub struct Division {
    pub missed: Vec<u32>,
    /// The words that have the letter, each under its shape in the high half, sorted.
    hit: Vec<u64>,
}

impl Division {
    /// The sets of more than `size` words that show the letter in the same places.
    pub fn hits_over(&self, size: usize) -> impl Iterator<Item = Vec<u32>> {
        let parts = self.hit.chunk_by(|left, right| left >> 32 == right >> 32);
        parts
            .filter(move |part| part.len() > size)
            .map(|part| part.iter().map(|&word| word as u32).collect())
    }
}

impl Board {
    pub fn new(words: &[&str], tried: &[char], budget: &Budget) -> Result<Self, Stopped> {
        budget.check()?;
        let letters: Vec<char> =
            commonest_letters(words, tried).iter().map(|&(key, _)| key).collect();
        if letters.len().saturating_mul(words.len()) > MOST_CELLS {
            return Err(Stopped);
        }
        let numbers: FxHashMap<char, u32> = letters.iter().copied().zip(0..).collect();
        let mut shapes = vec![vec![MISS; words.len()]; letters.len()];
        let mut contents = vec![(Vec::new(), 0); words.len()];
        let length = words.first().map_or(0, |word| word.chars().count());
        let mut places = vec![0; words.len() * length];
        // A shape is named by the shape of the copies before the last, and the last one's place.
        let mut names = FxHashMap::default();
        for (word, text) in words.iter().enumerate() {
            budget.check()?;
            for (place, key) in text.chars().enumerate() {
                let Some(&letter) = numbers.get(&key) else { continue };
                places[word * length + place] = bit(letter as usize);
                let shape = &mut shapes[letter as usize][word];
                if *shape == MISS {
                    contents[word].0.push(letter);
                    contents[word].1 |= bit(letter as usize);
                }
                let next = names.len() as u32 + 1;
                *shape = *names.entry((*shape, place)).or_insert(next);
            }
        }
        Ok(Self { letters, words: words.len(), shapes, contents, length, places })
    }

    /// The letters worth trying on `set`, each with the number of words that have it, commonest
    /// first.
    ///
    /// A letter is not worth trying if all its words also have an earlier choice: to play that one
    /// first tells more and never adds a miss.
    pub fn choices(&self, set: &[u32]) -> Vec<(usize, usize)> {
        let mut tallies = vec![(0, u64::MAX); self.letters.len()];
        for &word in set {
            let (letters, mask) = &self.contents[word as usize];
            for &letter in letters {
                let (hits, companions) = &mut tallies[letter as usize];
                *hits += 1;
                *companions &= mask;
            }
        }
        let divides = |&(letter, hits): &(usize, usize)| {
            let shape = |word: &u32| self.shapes[letter][*word as usize];
            hits > 0 && (hits < set.len() || set.iter().any(|word| shape(word) != shape(&set[0])))
        };
        let mut choices = Vec::with_capacity(tallies.len());
        choices.extend(tallies.iter().map(|&(hits, _)| hits).enumerate().filter(divides));
        choices.sort_by_key(|&(_, hits)| Reverse(hits));
        let mut earlier = 0;
        choices.retain(|&(letter, _)| {
            let is_worthwhile = tallies[letter].1 & earlier == 0;
            earlier |= bit(letter);
            is_worthwhile
        });
        choices
    }

    /// A short and exact name for a set that some hints have left, if the alphabet is small enough.
    ///
    /// Such a set is all the words that agree with its first on the letters that were played. So
    /// it is also all that agree with its first on every letter on which its own words agree.
    pub fn name(&self, set: &[u32]) -> Option<Name> {
        let (&first, others) = set.split_first().filter(|_| self.letters.len() <= 64)?;
        let places = |word: u32| &self.places[word as usize * self.length..][..self.length];
        let mut disputed = 0;
        for &other in others {
            for (&own, &theirs) in places(first).iter().zip(places(other)) {
                disputed |= if own == theirs { 0 } else { own | theirs };
            }
        }
        Some((disputed, first))
    }

    pub fn divide(&self, set: &[u32], letter: usize) -> Division {
        let (mut missed, mut hit) = (Vec::with_capacity(set.len()), Vec::with_capacity(set.len()));
        for &word in set {
            match self.shapes[letter][word as usize] {
                MISS => missed.push(word),
                shape => hit.push(u64::from(shape) << 32 | u64::from(word)),
            }
        }
        hit.sort_unstable();
        Division { missed, hit }
    }
}

/// Only the 64 commonest letters have a place in a mask.
fn bit(letter: usize) -> u64 {
    1u64.unbounded_shl(letter as u32)
}
