//! Options as data. One declaration makes a flag, a config key and a row of the settings screen.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::list::LONGEST_ENTRY;
use crate::words::text::{nearest, printable};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Switch {
        default: bool,
    },
    /// With no default, the game decides.
    Number {
        least: u32,
        most: u32,
        default: Option<u32>,
    },
    /// One of these. The first is the default.
    Choice(&'static [&'static str]),
    /// Any text. The settings screen offers the suggestions and the game's definitions.
    Text {
        default: &'static str,
        suggestions: fn() -> Vec<String>,
    },
    /// Several texts. Only definitions have these.
    Texts,
    /// A word list's name or file.
    List,
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// The config key and, with hyphens for underscores, the flag.
    pub key: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    /// The modes that use it; empty for all.
    pub modes: &'static [&'static str],
    /// Giving its flag starts a new game.
    pub shapes_puzzle: bool,
    /// A daily, which is otherwise the same for everyone, follows it.
    pub in_dailies: bool,
    /// It narrows what is drawn, and so has no effect on an answer that somebody chose.
    pub narrows_draw: bool,
    /// The menu remembers its choice with the saves, not in config.toml.
    pub remembered: bool,
}

impl OptionSpec {
    pub const fn new(key: &'static str, about: &'static str, kind: Kind) -> Self {
        Self {
            key,
            about,
            kind,
            modes: &[],
            shapes_puzzle: true,
            in_dailies: false,
            narrows_draw: false,
            remembered: false,
        }
    }

    pub const fn only_in(mut self, modes: &'static [&'static str]) -> Self {
        self.modes = modes;
        self
    }

    /// It changes how a game looks, and so applies to games in progress too.
    pub const fn cosmetic(mut self) -> Self {
        self.shapes_puzzle = false;
        self
    }

    pub const fn in_dailies(mut self) -> Self {
        self.in_dailies = true;
        self
    }

    pub const fn narrows_draw(mut self) -> Self {
        self.narrows_draw = true;
        self
    }

    pub const fn remembered(mut self) -> Self {
        self.remembered = true;
        self
    }

    /// Its name in a sentence.
    pub fn label(&self) -> String {
        self.key.replace('_', " ")
    }

    /// What it is for, and in which modes.
    pub fn description(&self) -> String {
        match self.modes {
            [] => self.about.to_owned(),
            modes => format!("{} ({} only)", self.about, modes.join(", ")),
        }
    }

    pub fn applies_to(&self, mode: &str) -> bool {
        self.modes.is_empty() || self.modes.contains(&mode)
    }

    pub fn default(&self) -> Option<Value> {
        match self.kind {
            Kind::Switch { default } => Some(Value::Switch(default)),
            Kind::Number { default, .. } => default.map(Value::Number),
            Kind::Choice(choices) => choices.first().map(|&first| Value::Text(first.to_owned())),
            Kind::Text { default, .. } => Some(Value::Text(default.to_owned())),
            Kind::Texts | Kind::List => None,
        }
    }

    /// What a valid value looks like, to follow "must be".
    pub fn expected(&self) -> String {
        match self.kind {
            Kind::Switch { .. } => "true or false".to_owned(),
            Kind::Number { least, most, .. } => format!("a whole number from {least} to {most}"),
            Kind::Choice(choices) => format!("one of {}", choices.join(", ")),
            Kind::Text { .. } => format!("text of 1 to {LONGEST_ENTRY} characters"),
            Kind::Texts => "an array of texts".to_owned(),
            Kind::List => "the name or file of a word list".to_owned(),
        }
    }

    /// Reads a value as it is typed on the command line. The error is a phrase: "must be ...".
    pub fn parse(&self, typed: &str) -> Result<Value, String> {
        let value = match self.kind {
            Kind::Switch { .. } => typed.parse().ok().map(Value::Switch),
            Kind::Number { least, most, .. } => {
                typed.parse().ok().filter(|n| (least..=most).contains(n)).map(Value::Number)
            }
            Kind::Choice(choices) => return choose(typed, choices).map(Value::from),
            Kind::Text { .. } => Some(printable(typed).trim().to_owned())
                .filter(|text| (1..=LONGEST_ENTRY).contains(&text.chars().count()))
                .map(Value::Text),
            Kind::List => Some(typed).filter(|name| !name.is_empty()).map(Value::from),
            Kind::Texts => None,
        };
        value.ok_or_else(|| format!("must be {}", self.expected()))
    }
}

/// The choice that `typed` names, in any case. The error is a phrase: "must be ...".
pub fn choose<'a>(typed: &str, choices: &[&'a str]) -> Result<&'a str, String> {
    choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(typed)).ok_or_else(|| {
        let guess = nearest(typed, choices.iter().copied());
        let cure = guess.map(|near| format!(" (did you mean \"{near}\"?)")).unwrap_or_default();
        format!("must be one of {}{cure}", choices.join(", "))
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Switch(bool),
    Number(u32),
    Text(String),
    Texts(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch(on) => out.write_str(if *on { "on" } else { "off" }),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => out.write_str(text),
            Self::Texts(texts) => out.write_str(&texts.join(", ")),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// Tables that a game lets config.toml define by name, such as `[baseball.teams.Otters]`.
#[derive(Clone, Copy, Debug)]
pub struct Definitions {
    pub key: &'static str,
    pub fields: &'static [OptionSpec],
}

/// Values that have been checked against their specs. What is not set reads as its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    values: BTreeMap<String, Value>,
    #[serde(skip)]
    pub definitions: BTreeMap<String, Options>,
}

impl Options {
    pub fn set(&mut self, spec: &OptionSpec, value: Option<Value>) {
        match value {
            Some(value) => self.values.insert(spec.key.to_owned(), value),
            None => self.values.remove(spec.key),
        };
    }

    #[cfg(test)]
    pub fn with(mut self, spec: &OptionSpec, typed: &str) -> Self {
        self.set(spec, Some(spec.parse(typed).unwrap()));
        self
    }

    pub fn is_set(&self, spec: &OptionSpec) -> bool {
        self.values.contains_key(spec.key)
    }

    pub fn value(&self, spec: &OptionSpec) -> Option<Value> {
        self.values.get(spec.key).cloned().or_else(|| spec.default())
    }

    pub fn switch(&self, spec: &OptionSpec) -> bool {
        self.value(spec) == Some(Value::Switch(true))
    }

    pub fn number(&self, spec: &OptionSpec) -> Option<u32> {
        match self.value(spec) {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// A choice, a text or a list's name; empty if there is none.
    pub fn text(&self, spec: &OptionSpec) -> String {
        match self.value(spec) {
            Some(Value::Text(text)) => text,
            _ => String::new(),
        }
    }

    pub fn texts(&self, spec: &OptionSpec) -> Vec<String> {
        match self.value(spec) {
            Some(Value::Texts(texts)) => texts,
            _ => Vec::new(),
        }
    }
}
