//! A game in progress with its types hidden, so that the front ends are written once for all.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::deal::{DealError, Request};
use super::game::{Ending, Game, Prompt, Reaction, Search, Voice};
use super::keys::{Binding, Key, Legend, legends};
use super::page::Page;
use super::playthrough::Playthrough;
use super::rules::{Outcome, Refusal};
use super::scene::Scene;
use super::theme::Tone;
use super::widgets::text_field::TextField;

/// What became of a key or a line.
#[derive(Debug, PartialEq)]
pub enum Response {
    /// It means nothing to the game.
    Ignored,
    Handled,
    /// A move was accepted, and is to be saved.
    Moved,
    Refused(Refusal),
    Show(Page),
}

/// Most methods are those of the traits in [`super::game`], which describe them.
pub trait Session {
    fn setup_json(&self) -> serde_json::Result<String>;
    fn turn_count(&self) -> usize;
    /// The turns from number `first` on.
    fn turns_json(&self, first: usize) -> serde_json::Result<Vec<String>>;
    fn outcome(&self) -> Option<Outcome>;
    fn give_up(&mut self) -> Response;
    /// Plays the automatic move, if there is one.
    fn advance(&mut self) -> Response;

    fn challenge(&self) -> Option<Vec<u8>>;
    fn brag(&self, voice: Voice) -> Vec<String>;

    /// The bindings that are live now.
    fn legends(&self) -> Vec<Legend>;
    /// Offers a key to the open field, which comes before any binding.
    fn edit(&mut self, key: Key) -> Response;
    /// Runs the binding at this place in [`Self::legends`].
    fn invoke(&mut self, place: usize, key: Key) -> Response;
    fn paste(&mut self, text: &str) -> Response;
    /// The wait before the automatic move, if there is one and the game is not paused.
    fn pace(&self) -> Option<Duration>;

    fn draw(&self, scene: &Scene, area: Rect, buffer: &mut Buffer) -> Option<Position>;
    fn standing(&self) -> String;
    fn caption(&self, scene: &Scene) -> (Tone, String);
    fn animation(&self) -> Duration;
    fn ending(&self) -> Ending;
    fn subject(&self) -> String;

    fn board(&self, voice: Voice) -> Vec<String>;
    fn opening(&self, voice: Voice) -> Vec<String>;
    fn prompt(&self) -> Prompt;
    fn read(&mut self, line: &str) -> Response;
    fn narrate(&self, voice: Voice) -> Vec<String>;

    fn clue(&self) -> Option<&str>;
    fn can_hint(&self) -> bool;
    fn can_review(&self) -> bool;
    fn hint(&self) -> Option<Search>;
    fn review(&self) -> Option<Search>;
}

pub fn deal<G: Game>(request: &mut Request) -> Result<Box<dyn Session>, DealError> {
    Ok(start::<G>(Playthrough::new(G::deal(request)?)))
}

pub fn accept<G: Game>(payload: &[u8]) -> Result<Box<dyn Session>, DealError> {
    let challenge = postcard::from_bytes(payload).map_err(|_| DealError::bad_code())?;
    Ok(start::<G>(Playthrough::new(G::accept(challenge)?)))
}

/// Both are JSON, with a line for each turn.
pub fn load<G: Game>(setup: &str, turns: &str) -> Result<Box<dyn Session>, DealError> {
    let unreadable = |error| DealError::Unusable(format!("A saved game cannot be read: {error}."));
    Playthrough::<G>::parse(setup, turns).map(start).map_err(unreadable)
}

pub fn start<G: Game>(play: Playthrough<G>) -> Box<dyn Session> {
    Box::new(Typed { desk: G::desk(&play), talk: G::Talk::default(), play })
}

struct Typed<G: Game> {
    play: Playthrough<G>,
    desk: G::Desk,
    talk: G::Talk,
}

impl<G: Game> Typed<G> {
    fn bindings(&self) -> impl Iterator<Item = &'static Binding<G::Action>> {
        G::BINDINGS.iter().filter(|binding| G::is_available(&self.play, &self.desk, binding.action))
    }

    fn with_field(
        &mut self,
        edit: impl FnOnce(&mut TextField) -> Option<Result<(), Refusal>>,
    ) -> Response {
        let is_open = self.outcome().is_none();
        match G::field(&mut self.desk).filter(|_| is_open).and_then(edit) {
            None => Response::Ignored,
            Some(Ok(())) => Response::Handled,
            Some(Err(refusal)) => Response::Refused(refusal),
        }
    }

    fn react(&mut self, reaction: Reaction<G::Move>) -> Response {
        match reaction {
            Reaction::Nothing => Response::Handled,
            Reaction::Refuse(refusal) => Response::Refused(refusal),
            Reaction::Show(page) => Response::Show(page),
            Reaction::Play(action) => match self.play.play(action) {
                Err(refusal) => Response::Refused(refusal),
                Ok(()) => {
                    G::moved(&self.play, &mut self.desk);
                    self.talk = G::Talk::default();
                    Response::Moved
                }
            },
        }
    }

    fn automatic_move(&self) -> Option<G::Move> {
        self.outcome().is_none().then(|| self.play.state().automatic_move())?
    }
}

impl<G: Game> Session for Typed<G> {
    fn setup_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self.play.setup())
    }

    fn turn_count(&self) -> usize {
        self.play.turns().len()
    }

    fn turns_json(&self, first: usize) -> serde_json::Result<Vec<String>> {
        self.play.turns().iter().skip(first).map(serde_json::to_string).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.play.state().outcome()
    }

    fn give_up(&mut self) -> Response {
        self.react(Reaction::Play(G::give_up()))
    }

    fn advance(&mut self) -> Response {
        self.automatic_move().map_or(Response::Ignored, |action| self.react(Reaction::Play(action)))
    }

    fn challenge(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&G::challenge(self.play.setup())?).ok()
    }

    fn brag(&self, voice: Voice) -> Vec<String> {
        G::brag(&self.play, voice)
    }

    fn legends(&self) -> Vec<Legend> {
        legends(self.bindings().copied().map(|mut binding| {
            binding.legend.in_bar &= !G::is_futile(&self.play, binding.action);
            binding
        }))
    }

    fn edit(&mut self, key: Key) -> Response {
        self.with_field(|field| field.edit(key))
    }

    fn invoke(&mut self, place: usize, key: Key) -> Response {
        let Some(binding) = self.bindings().nth(place) else { return Response::Ignored };
        let reaction = G::act(&self.play, &mut self.desk, binding.action, key);
        self.react(reaction)
    }

    fn paste(&mut self, text: &str) -> Response {
        self.with_field(|field| Some(field.paste(text)))
    }

    fn pace(&self) -> Option<Duration> {
        self.automatic_move().and_then(|_| G::pace(&self.play, &self.desk))
    }

    fn draw(&self, scene: &Scene, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        G::draw(&self.play, &self.desk, scene, area, buffer)
    }

    fn standing(&self) -> String {
        G::standing(&self.play)
    }

    fn caption(&self, scene: &Scene) -> (Tone, String) {
        G::caption(&self.play, &self.desk, scene)
    }

    fn animation(&self) -> Duration {
        G::animation(&self.play, &self.desk)
    }

    fn ending(&self) -> Ending {
        G::ending(&self.play)
    }

    fn subject(&self) -> String {
        G::subject(&self.play)
    }

    fn board(&self, voice: Voice) -> Vec<String> {
        G::board(&self.play, voice)
    }

    fn opening(&self, voice: Voice) -> Vec<String> {
        G::opening(&self.play, voice)
    }

    fn prompt(&self) -> Prompt {
        G::prompt(&self.play, &self.talk)
    }

    fn read(&mut self, line: &str) -> Response {
        let reaction = G::read(&self.play, &mut self.talk, line);
        self.react(reaction)
    }

    fn narrate(&self, voice: Voice) -> Vec<String> {
        G::narrate(&self.play, voice)
    }

    fn clue(&self) -> Option<&str> {
        self.play.state().clue()
    }

    fn can_hint(&self) -> bool {
        self.outcome().is_none() && G::can_hint(&self.play)
    }

    fn can_review(&self) -> bool {
        self.outcome().is_some() && G::can_review(&self.play)
    }

    fn hint(&self) -> Option<Search> {
        self.can_hint().then(|| G::hint(&self.play))?
    }

    fn review(&self) -> Option<Search> {
        self.can_review().then(|| G::review(&self.play))?
    }
}
