//! The contract of a game's rules: a pure state machine.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Data that goes into a save as JSON. Its field and variant names are a stored format.
pub trait Saved: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Saved for T {}

/// Why a move was not accepted, as a sentence for the player. It costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

impl Refusal {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    /// Nobody's game to win: it was only watched, or people played each other.
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The figure that statistics chart: guesses, misses, dollars or runs.
    pub score: u32,
}

/// Rules touch no terminal, clock or file, and roll only dice made from the set-up's seed.
///
/// Deciding is apart from changing, so that a refusal cannot change anything and a save can be
/// loaded by [`apply`](Self::apply) alone, whatever has become of the lists and the odds.
pub trait Rules: Sized + 'static {
    type Setup: Saved;
    type Move: Saved;
    type Event: Saved;

    fn new(setup: &Self::Setup) -> Self;

    /// What `action` would bring about. It is not called once the game is over.
    fn judge(&self, action: &Self::Move) -> Result<Vec<Self::Event>, Refusal>;

    fn apply(&mut self, event: &Self::Event);

    /// `Some` once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// The move that ends the game at once. It is always accepted.
    fn give_up() -> Self::Move;

    /// The move that comes next without a person: a computer's turn, or a watched pitch.
    fn automatic_move(&self) -> Option<Self::Move> {
        None
    }

    /// Judges `action` and applies its events.
    fn play(&mut self, action: &Self::Move) -> Result<Vec<Self::Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::new("The game is over."));
        }
        let events = self.judge(action)?;
        events.iter().for_each(|event| self.apply(event));
        Ok(events)
    }
}
