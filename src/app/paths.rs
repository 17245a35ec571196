//! Paths as people type them or drop them on a terminal.

use std::fs::{self, DirEntry};
use std::path::{self, MAIN_SEPARATOR};

use crate::config::expand_home;

/// A terminal quotes or escapes the path of a file that is dropped on it.
pub fn unquoted(typed: &str) -> String {
    typed.trim_matches(['\'', '"']).replace("\\ ", " ")
}

pub struct Completion {
    /// The path, as far as every name that fits it agrees.
    pub path: String,
    /// In order. A folder's ends with a separator.
    pub names: Vec<String>,
}

/// Completes the last name of a path, whatever its case. Hidden files wait for their dot.
pub fn complete(typed: &str) -> Completion {
    let typed = unquoted(typed);
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let lower = start.to_lowercase();
    let fitting_name = |entry: DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        let fits = if start.is_empty() {
            !name.starts_with('.')
        } else {
            name.to_lowercase().starts_with(&lower)
        };
        name.extend((fits && entry.path().is_dir()).then_some(MAIN_SEPARATOR));
        fits.then_some(name)
    };
    let entries = fs::read_dir(expand_home(folder).join(".")).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(fitting_name).collect();
    names.sort_unstable();
    let shared = names.iter().map(String::as_str).reduce(shared_start);
    let name = shared.filter(|shared| shared.len() >= start.len()).unwrap_or(start);
    Completion { path: format!("{folder}{name}"), names }
}

fn shared_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let same = one.chars().zip(other.chars()).take_while(|(one, other)| one == other);
    &one[..same.map(|(character, _)| character.len_utf8()).sum()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_grows_as_far_as_the_names_agree() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("Spanish")).unwrap();
        for name in ["spelling.txt", "week 12.csv", "week 13.csv", ".secret"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let inside = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        for (typed, completed, count) in [
            ("", "", 4),
            ("we", "week 1", 2),
            ("week\\ 13", "week 13.csv", 1),
            ("sp", "sp", 2),
            ("spa", &format!("Spanish{MAIN_SEPARATOR}"), 1),
            (".", ".secret", 1),
            ("none/x", "none/x", 0),
        ] {
            let Completion { path, names } = complete(&inside(typed));
            assert_eq!((path, names.len()), (inside(completed), count));
        }
    }
}
