//! SCOWL, whose files hold one kind of spelling at one level of rarity.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::files::{self, Words};

pub const AMERICAN: &[&str] = &["english", "american"];
pub const EVERY_SPELLING: &[&str] = &[
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
];

/// The lower-case words of these spellings, up to and including `level`.
pub fn read(folder: &Path, spellings: &[&str], level: u8) -> Result<Words> {
    let is_wanted = |name: &str| {
        name.split_once("-words.").is_some_and(|(spelling, file_level)| {
            spellings.contains(&spelling) && file_level.parse().is_ok_and(|n: u8| n <= level)
        })
    };
    let mut words = Words::new();
    for file in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let file = file?;
        if is_wanted(&file.file_name().to_string_lossy()) {
            words.extend(files::read(&file.path())?.lines().filter_map(plain));
        }
    }
    ensure!(!words.is_empty(), "{} has no SCOWL files, such as english-words.10", folder.display());
    Ok(words)
}

/// `word` without accents, unless it has a capital or an apostrophe.
fn plain(word: &str) -> Option<String> {
    let folded: String = word.nfd().filter(|&part| !is_combining_mark(part)).collect();
    folded.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(folded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_fold_and_names_and_possessives_drop() {
        assert_eq!(plain("éclair").as_deref(), Some("eclair"));
        assert_eq!([plain("Paris"), plain("otter's")], [None, None]);
    }
}
