//! Vowels and consonants, and which of them are common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::words::alphabet::ENGLISH_ORDER;
use crate::words::letters::Accents;

/// Latin, Cyrillic and Greek. In other scripts every letter is called like a consonant.
const VOWELS: &str = "aeiouæœаеёиоуыэюяіїєαεηιουω";
const ENGLISH_GIFT: &str = "rstlne";

pub fn is_vowel(key: char) -> bool {
    Accents::Folded.key(key).is_some_and(|base| VOWELS.contains(base))
}

/// Every key that `texts` use, the commonest first. A to Z come whole and in their usual order,
/// so that a short list gives nothing away.
pub fn by_frequency<'a>(texts: impl Iterator<Item = &'a str>, accents: Accents) -> String {
    let (mut latin_count, mut counts) = (0, BTreeMap::<char, usize>::new());
    for text in texts {
        for key in accents.keys(text).chars() {
            *if key.is_ascii() { &mut latin_count } else { counts.entry(key).or_default() } += 1;
        }
    }
    let is_mostly_latin = latin_count >= counts.values().sum();
    let mut others: Vec<char> = counts.keys().copied().collect();
    others.sort_by_key(|key| Reverse(counts[key]));
    let others = String::from_iter(others);
    let latin = if latin_count > 0 { ENGLISH_ORDER } else { "" };
    if is_mostly_latin { format!("{latin}{others}") } else { format!("{others}{latin}") }
}

/// The letters that the bonus round gives: five consonants and a vowel.
pub fn gift(by_frequency: &str) -> String {
    if by_frequency.starts_with(ENGLISH_ORDER) {
        return ENGLISH_GIFT.to_owned();
    }
    let commonest = |vowel: bool| by_frequency.chars().filter(move |&key| is_vowel(key) == vowel);
    commonest(false).take(5).chain(commonest(true).take(1)).collect()
}
