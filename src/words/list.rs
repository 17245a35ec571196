//! A word list, whether built in or read from a file.

use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::letters::Accents;

/// The longest entry, in characters.
pub const LONGEST_ENTRY: usize = 200;

/// One answer: a word or a phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    pub clue: Option<String>,
    pub category: Option<String>,
    /// Other names that solve it.
    pub aliases: Vec<String>,
}

impl Entry {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// Reads text, clue, category and aliases, with tabs between them and `|` between aliases.
/// All but the text may be empty or left off.
pub fn parse_entry(line: &str) -> Entry {
    let mut cells = line.split(['\t']);
    let mut next = || cells.next().filter(|cell| !cell.is_empty());
    Entry {
        text: next().unwrap_or_default().to_owned(),
        clue: next().map(str::to_owned),
        category: next().map(str::to_owned),
        aliases: next().into_iter().flat_map(|cell| cell.split('|')).map(str::to_owned).collect(),
    }
}

/// A list's entries. Those of a built-in list are parsed only once all of them are wanted.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    lines: &'static str,
    parsed: OnceLock<Vec<Entry>>,
}

impl Entries {
    /// Each line is for [`parse_entry`], and ends with a line feed.
    pub fn unparsed(lines: &'static str) -> Self {
        Self { lines, parsed: OnceLock::new() }
    }

    /// Entries of a built-in list, each as likely as any other. `below` gives a random number
    /// under its bound, and `throws` of them give about a tenth as many entries.
    pub fn sample(
        &self,
        throws: usize,
        mut below: impl FnMut(usize) -> usize,
    ) -> impl Iterator<Item = Entry> {
        // A line has one end, however long it is.
        let places = (0..throws).map(move |_| below(self.lines.len()));
        let ends = places.filter(|&place| self.lines.as_bytes().get(place) == Some(&b'\n'));
        ends.filter_map(|end| self.lines[..end].lines().next_back()).map(parse_entry)
    }
}

impl Deref for Entries {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        self.parsed.get_or_init(|| self.lines.lines().map(parse_entry).collect())
    }
}

impl FromIterator<Entry> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self { lines: "", parsed: Vec::from_iter(entries).into() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub name: String,
    pub entries: Entries,
    pub accents: Accents,
    /// Further words that are accepted as guesses, in place of the built-in dictionary.
    pub dictionary: Option<Vec<String>>,
    pub built_in: bool,
}

impl WordList {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.text.as_str())
    }

    /// Every built-in answer can be won with a to z.
    pub fn alphabet(&self) -> Alphabet {
        match self.built_in {
            true => Alphabet::default(),
            false => Alphabet::of_list(self.texts(), self.accents),
        }
    }
}
