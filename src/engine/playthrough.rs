//! One game from its set-up to the present: what saving, resuming and reviewing work on.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rules::{Refusal, Rules};

/// An accepted move and what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Turn<R: Rules> {
    #[serde(rename = "move")]
    pub action: R::Move,
    pub events: Vec<R::Event>,
}

pub struct Playthrough<R: Rules> {
    setup: Arc<R::Setup>,
    turns: Vec<Turn<R>>,
    state: R,
}

impl<R: Rules> Playthrough<R> {
    pub fn new(setup: R::Setup) -> Self {
        Self::load(setup, Vec::new())
    }

    /// Applies the saved events. No move is checked again and no die is rolled again.
    pub fn load(setup: R::Setup, turns: Vec<Turn<R>>) -> Self {
        let mut state = R::new(&setup);
        turns.iter().flat_map(|turn| &turn.events).for_each(|event| state.apply(event));
        Self { setup: Arc::new(setup), turns, state }
    }

    /// Loads a save from its JSON, which has a line for each turn.
    pub fn parse(setup: &str, lines: &str) -> serde_json::Result<Self> {
        let (mut turns, mut places) = (Vec::<Turn<R>>::new(), FxHashMap::default());
        for line in lines.lines() {
            // Most pitches of a ball game repeat an earlier one, and copying is quicker than parsing.
            let first = *places.entry(line).or_insert(turns.len());
            turns.push(match turns.get(first) {
                Some(Turn { action, events }) => {
                    Turn { action: action.clone(), events: events.clone() }
                }
                None => serde_json::from_str(line)?,
            });
        }
        Ok(Self::load(serde_json::from_str(setup)?, turns))
    }

    pub fn play(&mut self, action: R::Move) -> Result<(), Refusal> {
        let events = self.state.play(&action)?;
        self.turns.push(Turn { action, events });
        Ok(())
    }

    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    /// For a search. A set-up can hold a whole word list, which is too much to copy.
    pub fn shared_setup(&self) -> Arc<R::Setup> {
        Arc::clone(&self.setup)
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn turns(&self) -> &[Turn<R>] {
        &self.turns
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &R::Event> {
        self.turns.iter().flat_map(|turn| &turn.events)
    }

    /// The events of the latest move.
    pub fn latest(&self) -> &[R::Event] {
        self.turns.last().map_or(&[], |turn| &turn.events)
    }
}
