//! The built-in lists, which are text files in `assets/lists/`.

use super::list::{Entry, WordList};

/// The notices of the word sources, with each paragraph on one line and an empty line between.
pub const NOTICES: &str = include_str!("../../assets/NOTICES.txt");

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    /// A few words, for a picker.
    pub about: &'static str,
    /// Whether it is words on one subject, each with a clue.
    pub themed: bool,
    lines: &'static str,
}

macro_rules! list {
    ($name:literal, $about:literal, themed: $themed:literal) => {
        BuiltIn {
            name: $name,
            about: $about,
            themed: $themed,
            lines: include_str!(concat!("../../assets/lists/", $name, ".tsv")),
        }
    };
}

/// In the order that a picker shows them.
pub static ALL: &[BuiltIn] = &[
    list!("common", "words that everyone knows", themed: false),
    list!("countries", "every country in the world", themed: false),
    list!("well-known-countries", "the easier countries", themed: false),
];

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    ALL.iter().find(|list| list.name == name)
}

impl BuiltIn {
    pub fn load(&self) -> WordList {
        WordList {
            name: self.name.to_owned(),
            entries: self.lines.lines().map(parse_entry).collect(),
            built_in: true,
            ..WordList::default()
        }
    }

    pub fn count(&self) -> usize {
        self.lines.lines().count()
    }

    /// The answers alone, without allocating.
    pub fn texts(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.lines.lines().map(|line| line.split_once('\t').map_or(line, |(text, _)| text))
    }
}

/// Reads text, clue, category and aliases, with tabs between them and `|` between aliases.
/// All but the text may be empty or left off.
pub fn parse_entry(line: &str) -> Entry {
    let mut cells = line.split('\t');
    let mut next = || cells.next().filter(|cell| !cell.is_empty());
    Entry {
        text: next().unwrap_or_default().to_owned(),
        clue: next().map(str::to_owned),
        category: next().map(str::to_owned),
        aliases: next().into_iter().flat_map(|cell| cell.split('|')).map(str::to_owned).collect(),
    }
}
