//! A word list, whether built in or read from a file.

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub name: String,
    pub entries: Vec<Entry>,
    pub accents: Accents,
    /// Further words that are accepted as guesses, in place of the built-in dictionary.
    pub dictionary: Option<Vec<String>>,
    pub built_in: bool,
}

impl WordList {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.text.as_str())
    }
}
