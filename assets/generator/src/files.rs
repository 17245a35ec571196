//! Reading and writing, with errors that name the file.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

/// Sorted, so that the output never depends on the order of the input.
pub type Words = BTreeSet<String>;

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read(path)?).with_context(|| format!("cannot parse {}", path.display()))
}

/// The lines of a curation file, without comments and empty lines.
pub fn read_lines(path: &Path) -> Result<Vec<String>> {
    let has_content = |line: &&str| !line.is_empty() && !line.starts_with('#');
    Ok(read(path)?.lines().filter(has_content).map(str::to_owned).collect())
}

/// The words of a curation file, any number to a line.
pub fn read_words(path: &Path) -> Result<Words> {
    let lines = read_lines(path)?;
    Ok(lines.iter().flat_map(|line| line.split_whitespace()).map(str::to_owned).collect())
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
