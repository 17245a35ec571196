//! A word list, whether built in or read from a file.

use std::path::PathBuf;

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
    /// A file of further words that are accepted as guesses.
    pub dictionary: Option<PathBuf>,
    pub built_in: bool,
}
