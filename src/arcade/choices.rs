//! Choices made in the menus. Lists and teams are remembered with the saves; the rest are
//! written to config.toml.

use serde::{Deserialize, Serialize};

use super::Arcade;
use crate::engine::catalog::GameInfo;
use crate::engine::options::{OptionSpec, Options, Value};

/// Stored as JSON.
#[derive(Serialize, Deserialize)]
struct Remembered {
    value: Option<Value>,
    /// What config.toml said at the time. Editing that is the later choice, and wins.
    over: Option<Value>,
}

fn key(game: &GameInfo, spec: &OptionSpec) -> String {
    format!("{}.{}", game.id, spec.key)
}

impl Arcade {
    /// A game's options for games that are started from the menu.
    pub fn menu_options(&mut self, game: &GameInfo) -> Options {
        let mut options = self.config.options(game);
        for spec in game.options.iter().filter(|spec| spec.remembered) {
            let choice = self.store.choice(&key(game, spec));
            let remembered = choice.and_then(|json| serde_json::from_str::<Remembered>(&json).ok());
            if let Some(Remembered { value, .. }) =
                remembered.filter(|choice| choice.over == options.value(spec))
            {
                options.set(spec, value);
            }
        }
        options
    }

    /// Sets one of a game's options or, with no game, a setting.
    pub fn choose(&mut self, game: Option<&GameInfo>, spec: &OptionSpec, value: Option<Value>) {
        if let Some(game) = game.filter(|_| spec.remembered) {
            let remembered = Remembered { value, over: self.config.options(game).value(spec) };
            self.store.remember(
                &key(game, spec),
                &serde_json::to_string(&remembered).unwrap_or_default(),
            );
        } else if let Err(problem) = self.config.change(game, spec, value) {
            self.tell(problem);
        }
    }
}
