//! Finding a word list by its name or its file. Files are read only when they are used.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::Config;
use super::parse::{Item, Parser};
use super::source::{Place, Problem, expand_home};
use crate::engine::catalog::LIST;
use crate::engine::options::{Kind, OptionSpec, Value};
use crate::words::builtin;
use crate::words::letters::Accents;
use crate::words::list::WordList;
use crate::words::reader::{self, Column, Reading, Reason, Settings, Skipped};
use crate::words::text::{counted, nearest, printable};

/// The keys of a `[lists.NAME]` table.
pub const KEYS: &[&str] =
    &["words", "file", "column", "encoding", "skip", "accents", "dictionary", "category"];

const ACCENTS: OptionSpec = OptionSpec::new("accents", "", Kind::Choice(&["folded", "distinct"]));
const fn number(least: u32) -> OptionSpec {
    OptionSpec::new("", "", Kind::Number { least, most: 1_000_000, default: None })
}

#[derive(Clone, Debug)]
pub enum Content {
    Words(Vec<String>),
    File(PathBuf),
}

/// A list of the player's own.
#[derive(Clone, Debug)]
pub struct ListDefinition {
    pub content: Content,
    pub settings: Settings,
    accents: Accents,
    category: Option<String>,
    dictionary: Option<(PathBuf, Place)>,
    /// Where its words or its file are named, unless that was on the command line.
    place: Option<Place>,
}

/// A list, with how it was read.
#[derive(Debug, Default)]
pub struct LoadedList {
    pub list: WordList,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<String>,
}

impl ListDefinition {
    pub fn new(content: Content) -> Self {
        let (settings, accents) = Default::default();
        Self { content, settings, accents, category: None, dictionary: None, place: None }
    }

    pub(super) fn parse(table: Item, parser: &mut Parser) -> Self {
        let mut list = Self::new(Content::Words(Vec::new()));
        for item in parser.table(table) {
            list.parse_key(item, parser);
        }
        if list.place.is_none() && table.value.is_table() {
            parser.refuse(table, "needs words = [\"...\"] or file = \"...\"");
        }
        list
    }

    fn parse_key(&mut self, item: Item, parser: &mut Parser) {
        let whole = |parser: &mut Parser, least| match parser.value(item, &number(least)) {
            Some(Value::Number(number)) => Some(number as usize),
            _ => None,
        };
        match item.key {
            "words" | "file" if self.place.is_some() => {
                parser.refuse(item, "is one too many: a list has words or a file")
            }
            "words" => {
                self.content = Content::Words(parser.texts(item).unwrap_or_default());
                self.place = Some(parser.place(item));
            }
            "file" => {
                let place = parser.place(item);
                self.content = Content::File(place.resolve(parser.text(item).unwrap_or_default()));
                self.place = Some(place);
            }
            "dictionary" => {
                let place = parser.place(item);
                self.dictionary = parser.text(item).map(|file| (place.resolve(file), place));
            }
            "column" => {
                let name = item.value.as_str().map(|name| Column::Name(name.to_owned()));
                self.settings.column = name.or_else(|| whole(parser, 1).map(Column::Number));
            }
            "encoding" => {
                let label = item.value.as_str().unwrap_or_default();
                self.settings.encoding = Encoding::for_label_no_replacement(label.as_bytes());
                if self.settings.encoding.is_none() {
                    parser.refuse(
                        item,
                        "must name an encoding, such as \"utf-8\" or \"windows-1250\"",
                    );
                }
            }
            "skip" => self.settings.skip = whole(parser, 0),
            "accents" if parser.value(item, &ACCENTS) == Some("distinct".into()) => {
                self.accents = Accents::Distinct
            }
            "accents" => {}
            "category" => {
                self.category = parser.text(item).map(|text| printable(text).into_owned())
            }
            _ => parser.unknown(item, KEYS),
        }
    }

    fn problem(&self, message: impl std::fmt::Display) -> Problem {
        self.place.as_ref().map_or_else(|| Problem::new(&message), |place| place.problem(&message))
    }

    pub fn load(&self, name: &str) -> Result<LoadedList, Problem> {
        let Reading { mut entries, skipped, notes } = match &self.content {
            Content::Words(words) => reader::read_words(words.iter().cloned()),
            Content::File(path) => {
                reader::read_file(path, &self.settings).map_err(|error| self.problem(error))?
            }
        };
        if entries.is_empty() {
            return Err(self
                .problem(format!("the list {name} has no entry with a letter. Add some words.")));
        }
        for entry in entries.iter_mut().filter(|entry| entry.category.is_none()) {
            entry.category.clone_from(&self.category);
        }
        let read_dictionary = |(path, place): &(PathBuf, Place)| {
            let reading = reader::read_file(path, &Settings::default())
                .map_err(|error| place.problem(error))?;
            Ok(reading.entries.into_iter().map(|entry| entry.text).collect())
        };
        let dictionary = self.dictionary.as_ref().map(read_dictionary).transpose()?;
        let name = printable(name).into_owned();
        let list = WordList { name, entries, accents: self.accents, dictionary, built_in: false };
        Ok(LoadedList { list, skipped, notes })
    }

    fn is_missing_a_file(&self) -> bool {
        matches!(&self.content, Content::File(path) if !path.exists())
            || self.dictionary.as_ref().is_some_and(|(path, _)| !path.exists())
    }
}

impl LoadedList {
    /// What a player should know before a game: what was assumed, and that lines were left out.
    pub fn warnings(&self) -> Vec<String> {
        let lost = self
            .skipped
            .iter()
            .filter(|skipped| {
                matches!(
                    skipped.reason,
                    Reason::NoLetter | Reason::NoAnswer | Reason::TooLong | Reason::Damaged
                )
            })
            .count();
        let skipped = (lost > 0).then(|| {
            format!(
                "Left out {}. `parlor lists show` gives the reasons.",
                counted(lost, "line", "lines")
            )
        });
        self.notes
            .iter()
            .cloned()
            .chain(skipped)
            .map(|note| format!("{}: {note}", self.list.name))
            .collect()
    }
}

/// What a list is called on screen: its name, or its file without the folders.
pub fn short_name(name_or_file: &str) -> String {
    let file = Path::new(name_or_file).file_name().map(|file| file.to_string_lossy());
    printable(&file.unwrap_or(name_or_file.into())).into_owned()
}

impl Config {
    /// The lists that the config files define, by name.
    pub fn own_lists(&self) -> impl Iterator<Item = (&str, &ListDefinition)> {
        self.lists.iter().map(|(name, definition)| (name.as_str(), definition))
    }

    fn list_names(&self) -> impl Iterator<Item = &str> {
        self.lists.keys().map(String::as_str).chain(builtin::names().map(|name| -> &str { name }))
    }

    /// A list's name as it is, or a file's path made good from any folder.
    pub fn anchored(&self, name_or_file: &str) -> String {
        let is_name = self.list_names().any(|name| name == name_or_file);
        let path = std::path::absolute(expand_home(name_or_file))
            .ok()
            .filter(|path| !is_name && path.exists());
        path.and_then(|path| path.to_str().map(str::to_owned))
            .unwrap_or_else(|| name_or_file.to_owned())
    }

    /// The player's own list of this name or file; `None` if it is a built-in one.
    pub fn definition(&self, name_or_file: &str) -> Result<Option<ListDefinition>, Problem> {
        if let Some(definition) = self.lists.get(name_or_file) {
            return Ok(Some(definition.clone()));
        }
        if builtin::names().any(|name| name == name_or_file) {
            return Ok(None);
        }
        let naming = self.games.values().find(|game| game.options.text(&LIST) == name_or_file);
        let place = naming.and_then(|game| game.list_place.clone());
        let file =
            ListDefinition { place, ..ListDefinition::new(Content::File(name_or_file.into())) };
        if looks_like_a_file(name_or_file) || Path::new(name_or_file).exists() {
            return Ok(Some(file));
        }
        let cure = nearest(name_or_file, self.list_names()).map_or_else(
            || "`parlor lists` names them all.".to_owned(),
            |near| format!("Did you mean {near}?"),
        );
        Err(file.problem(format!("There is no list or file called {name_or_file}. {cure}")))
    }

    /// A defined list comes before a built-in one of the same name, and both before a file.
    pub fn list(&self, name_or_file: &str) -> Result<LoadedList, Problem> {
        match self.definition(name_or_file)? {
            Some(definition) => definition.load(&short_name(name_or_file)),
            None => Ok(LoadedList {
                list: builtin::load(name_or_file).unwrap_or_default(),
                ..LoadedList::default()
            }),
        }
    }

    /// The lists that the files define or name, in use or not.
    pub fn named_lists(&self) -> Vec<String> {
        let chosen = self
            .games
            .values()
            .map(|game| game.options.text(&LIST))
            .filter(|name| !name.is_empty());
        let mut names: Vec<String> = self.lists.keys().cloned().chain(chosen).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Once every layer is read, anchors each game's list file and warns of those that are missing.
    pub(super) fn settle_lists(&mut self) {
        let names: Vec<String> = self.list_names().map(str::to_owned).collect();
        for game in self.games.values_mut() {
            let name = game.options.text(&LIST);
            let file = game
                .list_place
                .as_ref()
                .filter(|_| !names.contains(&name))
                .map(|place| place.resolve(&name));
            if let Some(file) = file.filter(|file| looks_like_a_file(&name) || file.exists()) {
                let file = std::path::absolute(&file).unwrap_or(file);
                game.options.set(&LIST, Some(file.to_string_lossy().as_ref().into()));
            }
        }
        for name in self.named_lists() {
            let is_sound = matches!(self.definition(&name), Ok(list) if !list.as_ref().is_some_and(ListDefinition::is_missing_a_file));
            if !is_sound && let Err(problem) = self.list(&name) {
                self.warnings.push(problem);
            }
        }
    }
}

fn looks_like_a_file(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}
