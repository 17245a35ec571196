//! How a game describes itself. Its command, config table, menu and help all come from this.

use super::deal::{DealError, Request};
use super::game::Game;
use super::keys::{Legend, legends};
use super::options::{Definitions, Kind, OptionSpec};
use super::session::{self, Session};
use crate::words::text::counted;

/// The option that every word game declares.
pub const LIST: OptionSpec =
    OptionSpec::new("list", "The word list: a name or a file", Kind::List).remembered();

pub struct GameInfo {
    /// Its command, its config table and its name in the store.
    pub id: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// The first is the default.
    pub modes: &'static [Mode],
    pub options: &'static [OptionSpec],
    pub definitions: Option<Definitions>,
    /// The id of the mode that the daily puzzle is played in.
    pub daily_mode: &'static str,
    /// For the menu: a few words, and a sentence or two.
    pub daily_about: &'static str,
    pub daily_rules: &'static str,
    /// Command lines for `--help`, each with what it does.
    pub examples: &'static [(&'static str, &'static str)],
}

impl GameInfo {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// "list, length, hard".
    pub fn options_about(&self) -> String {
        self.options.iter().map(OptionSpec::label).collect::<Vec<_>>().join(", ")
    }

    pub fn takes_words(&self) -> bool {
        self.modes.iter().any(|mode| mode.default_list.is_some())
    }
}

/// What an outcome's score counts.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// The unit: "guess", "guesses".
    pub one: &'static str,
    pub many: &'static str,
    pub fewer_is_better: bool,
}

impl Measure {
    pub fn text(self, score: u32) -> String {
        counted(score as usize, self.one, self.many)
    }
}

pub struct Mode {
    pub id: &'static str,
    /// At most 26 characters, for the menu.
    pub about: &'static str,
    /// The rules, in paragraphs, for the help page.
    pub rules: &'static [&'static str],
    pub measure: Measure,
    /// `None` if the mode draws no words.
    pub default_list: Option<&'static str>,
    /// Whether `--word` and `--friend` can choose its answer.
    pub takes_secret: bool,
    /// Whether its command continues an unfinished game.
    pub continues: bool,
    /// Names the mode in challenge codes: unique among all games, and never reused.
    pub code_tag: u8,
    pub driver: Driver,
}

type Started = Result<Box<dyn Session>, DealError>;

/// The ways into a game, with its types hidden.
pub struct Driver {
    pub deal: fn(&mut Request) -> Started,
    /// From the payload of a challenge code.
    pub accept: fn(&[u8]) -> Started,
    /// From the JSON of a set-up and its turns.
    pub load: fn(&str, &str) -> Started,
    pub legends: fn() -> Vec<Legend>,
    pub commands: &'static [(&'static str, &'static str)],
}

impl Driver {
    pub const fn of<G: Game>() -> Self {
        Self {
            deal: session::deal::<G>,
            accept: session::accept::<G>,
            load: session::load::<G>,
            legends: || legends(G::BINDINGS),
            commands: G::COMMANDS,
        }
    }
}
