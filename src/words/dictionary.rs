//! The built-in dictionary of accepted guesses.
//!
//! The words of each length are sorted records of one width, searched where they lie in the
//! binary. A record is the word and one byte: a newline, or `*` after a slur or an obscenity.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The lengths of word that the dictionary holds.
pub const LENGTHS: RangeInclusive<usize> = 4..=11;

const IMPOLITE: char = '*';

static RECORDS: [&str; 8] = [
    include_str!("../../assets/dictionary/4.txt"),
    include_str!("../../assets/dictionary/5.txt"),
    include_str!("../../assets/dictionary/6.txt"),
    include_str!("../../assets/dictionary/7.txt"),
    include_str!("../../assets/dictionary/8.txt"),
    include_str!("../../assets/dictionary/9.txt"),
    include_str!("../../assets/dictionary/10.txt"),
    include_str!("../../assets/dictionary/11.txt"),
];

/// Whether `word`, in lower-case keys, is accepted as a guess.
pub fn contains(word: &str) -> bool {
    let table = Table::of(word.len());
    let (mut low, mut high) = (0, table.count());
    while low < high {
        let middle = low.midpoint(high);
        match table.word(middle).cmp(word) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return true,
            Ordering::Greater => high = middle,
        }
    }
    false
}

/// Every word of `length` letters, in alphabetical order.
#[cfg(test)]
fn words(length: usize) -> impl Iterator<Item = &'static str> {
    let table = Table::of(length);
    (0..table.count()).map(move |index| table.word(index))
}

/// The words of `length` letters that are fit to suggest to a child.
pub fn polite_words(length: usize) -> impl Iterator<Item = &'static str> {
    let table = Table::of(length);
    (0..table.count())
        .filter(move |&index| !table.record(index).ends_with(IMPOLITE))
        .map(move |index| table.word(index))
}

/// The records of one length.
#[derive(Clone, Copy)]
struct Table {
    records: &'static str,
    width: usize,
}

impl Table {
    fn of(length: usize) -> Self {
        if LENGTHS.contains(&length) {
            Self { records: RECORDS[length - LENGTHS.start()], width: length + 1 }
        } else {
            Self { records: "", width: 1 }
        }
    }

    fn count(self) -> usize {
        self.records.len() / self.width
    }

    fn record(self, index: usize) -> &'static str {
        &self.records[index * self.width..][..self.width]
    }

    fn word(self, index: usize) -> &'static str {
        &self.record(index)[..self.width - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_record_is_a_word_in_order_that_the_search_finds() {
        let mut total = 0;
        for length in LENGTHS {
            let all: Vec<&str> = words(length).collect();
            let written = Table::of(length).records.split_terminator(['\n', IMPOLITE]);
            assert!(written.eq(all.iter().copied()), "a record of {length} has the wrong width");
            assert!(all.is_sorted_by(|before, after| before < after));
            for word in &all {
                assert!(word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
                assert!(contains(word), "{word}");
            }
            total += all.len();
        }
        assert!(total > 200_000, "{total}");
    }

    #[test]
    fn inflected_british_accented_and_recent_words_are_accepted() {
        for word in ["otters", "color", "colour", "realise", "eclair", "emoji", "selfie", "wifi"] {
            assert!(contains(word), "{word}");
        }
    }

    #[test]
    fn nothing_else_is() {
        for word in ["", "cat", "aaaa", "zzzzz", "ottre", "OTTER", "café", "abbreviations"] {
            assert!(!contains(word), "{word}");
        }
        for length in [0, 3, 12, usize::MAX] {
            assert_eq!(words(length).chain(polite_words(length)).next(), None);
        }
    }

    #[test]
    fn a_rude_word_is_accepted_but_never_suggested() {
        let is_polite = |word: &str| polite_words(word.len()).any(|polite| polite == word);
        for word in ["damn", "damned", "bastards", "crappiest"] {
            assert!(contains(word) && !is_polite(word), "{word}");
        }
        for word in ["otter", "class", "cracks", "cockatoo"] {
            assert!(is_polite(word), "{word}");
        }
    }
}
