//! A word list, whether built in or read from a file.

use std::ops::Deref;
use std::sync::OnceLock;

use memchr::memchr;
use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::letters::Accents;
use super::mask::Shape;
use super::texts::lines;

/// The longest entry, in characters.
pub const LONGEST_ENTRY: usize = 200;

/// The built-in list of words that everyone knows.
pub const COMMON: &str = "common";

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

/// A list's entries. To parse a long built-in list would take longer than the rest of start-up, so
/// that waits until it is dereferenced, and the methods here do without.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    files: Vec<&'static str>,
    parsed: OnceLock<Vec<Entry>>,
}

impl Entries {
    /// Each line is for [`parse_entry`], and ends with a line feed.
    pub fn unparsed(files: impl IntoIterator<Item = &'static str>) -> Self {
        Self { files: files.into_iter().collect(), parsed: OnceLock::new() }
    }

    /// The text and the whole of each line, but for some whose text has not that many `tiles`.
    fn lines(&self, tiles: Option<usize>) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().flat_map(move |file| {
            // The longest list is bare ASCII words, so a line's length says all.
            let is_bare = file.is_ascii() && !file.contains('\t');
            let length = tiles.filter(|_| is_bare);
            lines(file).filter(move |line| length.is_none_or(|length| line.len() == length)).map(
                move |line| {
                    let tab = (!is_bare).then(|| memchr(b'\t', line.as_bytes())).flatten();
                    (tab.map_or(line, |end| &line[..end]), line)
                },
            )
        })
    }

    /// The entries that never were lines.
    fn given(&self) -> &[Entry] {
        if self.files.is_empty() { self } else { &[] }
    }

    fn texts(&self, tiles: Option<usize>) -> impl Iterator<Item = &str> {
        let given = self.given().iter().map(|entry| entry.text.as_str());
        given.chain(self.lines(tiles).map(|(text, _)| text))
    }

    /// The entries whose text passes `suits`.
    pub fn matching(&self, suits: impl Fn(&str) -> bool + Copy) -> impl Iterator<Item = Entry> {
        let given = self.given().iter().filter(move |entry| suits(&entry.text)).cloned();
        let lines = self.lines(None).filter(move |(text, _)| suits(text));
        given.chain(lines.map(|(_, line)| parse_entry(line)))
    }

    /// Entries of a built-in list, each as likely as any other. `below` gives a random number
    /// under its bound, and only the few `throws` that hit the end of a line give an entry.
    pub fn sample(
        &self,
        throws: usize,
        mut below: impl FnMut(usize) -> usize,
    ) -> impl Iterator<Item = Entry> {
        let bytes = self.files.iter().map(|file| file.len()).sum();
        // A line has one end, however long it is.
        (0..throws).filter_map(move |_| self.line_that_ends_at(below(bytes))).map(parse_entry)
    }

    fn line_that_ends_at(&self, mut place: usize) -> Option<&'static str> {
        for file in &self.files {
            match file.as_bytes().get(place) {
                Some(b'\n') => return file[..place].lines().next_back(),
                Some(_) => break,
                None => place -= file.len(),
            }
        }
        None
    }
}

impl Deref for Entries {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        self.parsed.get_or_init(|| self.lines(None).map(|(_, line)| parse_entry(line)).collect())
    }
}

impl FromIterator<Entry> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self { files: Vec::new(), parsed: Vec::from_iter(entries).into() }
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
    pub fn is_common(&self) -> bool {
        self.built_in && self.name == COMMON
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries.texts(None)
    }

    /// The texts that look like `model` when masked.
    pub fn shaped_like(&self, model: &str) -> impl Iterator<Item = &str> + use<'_> {
        let shape = Shape::of(model, self.accents);
        self.entries.texts(Some(shape.tiles)).filter(move |text| shape.fits(text))
    }

    /// Every built-in answer can be won with a to z.
    pub fn alphabet(&self) -> Alphabet {
        match self.built_in {
            true => Alphabet::default(),
            false => Alphabet::of_list(self.texts(), self.accents),
        }
    }
}
