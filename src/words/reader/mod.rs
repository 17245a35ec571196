//! Reads a word list from a file as its author left it.
//!
//! A file goes through `source` (bytes), `decode` (text), then `structured` (JSON and TOML) or
//! `layout` (everything else), which fill a `draft` that cleans the entries. Every guess that
//! could be wrong leaves a note, and every line that is left out leaves a reason.

mod cells;
mod columns;
mod decode;
mod draft;
mod error;
mod fit;
mod header;
mod layout;
mod markers;
mod names;
mod plain;
mod relaxed;
mod sentences;
mod sheet;
mod source;
mod structured;
mod table;
mod titles;
mod tree;

#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;

use encoding_rs::Encoding;
use serde::Serialize;

use self::draft::Draft;
pub use self::draft::category;
use self::error::Problem;
pub use self::error::{ReadError, Reason};
use super::list::Entry;

/// What the owner of a list says about its file. Whatever is unset is worked out.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub column: Option<Column>,
    pub encoding: Option<&'static Encoding>,
    /// How many leading lines to leave out. `Some(0)` says that the first line is an entry.
    pub skip: Option<usize>,
}

impl Settings {
    fn column_is(&self, keyword: &str) -> bool {
        matches!(&self.column, Some(Column::Name(name)) if name.eq_ignore_ascii_case(keyword))
    }
}

/// The column that holds the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    /// A heading or a key; or else `"line"` for whole lines, or `"all"` for every cell.
    Name(String),
}

impl Column {
    const WHOLE_LINE: &str = "line";
    const EVERY_CELL: &str = "all";
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Name(name) => write!(formatter, "{name:?}"),
        }
    }
}

/// What a list holds, and how that was decided.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// In file order. No two are the same but for case.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// Each thing that was assumed, with the setting that overrides it.
    pub notes: Vec<String>,
}

/// A line, or an item on it, that gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    pub line: usize,
    pub reason: Reason,
}

/// Reads the list in a file. A reading has at least one entry.
pub fn read_file(path: &Path, settings: &Settings) -> Result<Reading, ReadError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    source::load(path)
        .and_then(|bytes| read_bytes(bytes, &extension, settings))
        .map_err(|problem| ReadError::new(path, problem))
}

/// Cleans words that are already apart. The `line` of a skipped one is its place, from 1.
pub fn read_words(words: impl IntoIterator<Item = String>) -> Reading {
    read_lines((1..).zip(words))
}

/// Cleans words that come with the lines they stand on.
pub fn read_lines(words: impl IntoIterator<Item = (usize, String)>) -> Reading {
    let mut draft = Draft::default();
    for (line, word) in words {
        draft.push(line, Entry::new(word));
    }
    draft.finish()
}

/// The encoding of this name. The error is a phrase: "must ...".
pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("must be a name such as utf-8, utf-16, windows-1252, koi8-r, shift_jis or macintosh")
}

fn read_bytes(bytes: Vec<u8>, extension: &str, settings: &Settings) -> Result<Reading, Problem> {
    source::refuse_other_formats(&bytes, extension)?;
    let mut draft = Draft::default();
    let text = decode::text(bytes, settings, &mut draft)?;
    if text.trim().is_empty() && settings.skip.is_none() {
        return Err(Problem::Empty);
    }
    if !structured::read(&text, extension, settings, &mut draft)? {
        layout::read(&text, extension, settings, &mut draft)?;
    }
    drop(text);
    let reading = draft.finish();
    if reading.entries.is_empty() {
        return Err(reading.skipped.last().map_or(Problem::Empty, |last| Problem::NoEntry(*last)));
    }
    Ok(reading)
}
