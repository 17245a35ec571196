//! The parts of the screen that both games draw, and what they both say.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

use super::rules::{Event, Guessing};
use crate::engine::playthrough::Playthrough;
use crate::engine::rules::Rules;
use crate::engine::scene::Scene;
use crate::engine::theme::Tone;
use crate::engine::widgets::draw::cells;
use crate::engine::widgets::keyboard::Keyboard;
use crate::engine::widgets::masked_word::{MaskedWord, letter_width};
use crate::engine::widgets::text_field::TextField;
use crate::engine::widgets::tile::Flip;
use crate::games::common::solving::{draw_solve_field, noun, places_of};
use crate::words::letters::{capital, capitals};
use crate::words::marks::Mark;
use crate::words::mask::Slot;
use crate::words::text::counted;

type Play<G> = Playthrough<Guessing<G>>;

/// The places that the latest move uncovered. A game that has ended uncovers all.
fn fresh_places<G: 'static>(play: &Play<G>) -> Vec<usize> {
    let state = play.state();
    let is_over = state.outcome().is_some();
    places_of(state.secret(), |key| match play.latest().last() {
        Some(Event::Letter { key: latest, .. }) if *latest == key => true,
        _ => is_over && !state.tried().contains(&key),
    })
}

pub fn reveal_time<G: 'static>(play: &Play<G>) -> Duration {
    match fresh_places(play).len() {
        0 => Duration::ZERO,
        count => Flip::duration(count),
    }
}

/// Builds the masked word and hands it to `with`.
fn with_word<G: 'static, T>(
    play: &Play<G>,
    scene: &Scene,
    with: impl FnOnce(&MaskedWord) -> T,
) -> T {
    let state = play.state();
    let uncovered = state.slots();
    let slots =
        if state.outcome().is_some() { state.secret().slots(|_| true) } else { uncovered.clone() };
    with(&MaskedWord {
        slots: &slots,
        tone: &|place| if uncovered[place] == Slot::Hidden { Tone::Near } else { Tone::Good },
        fresh: &fresh_places(play),
        flipping: scene.elapsed,
        letter_width: letter_width(&state.secret().entry.text),
        theme: scene.theme,
    })
}

pub fn word_height<G: 'static>(play: &Play<G>, scene: &Scene, room: Size) -> u16 {
    with_word(play, scene, |word| word.height(room))
}

pub fn draw_word<G: 'static>(play: &Play<G>, scene: &Scene, area: Rect, buffer: &mut Buffer) {
    with_word(play, scene, |word| word.render(area, buffer));
}

/// The number of rows of keys.
pub fn key_rows<G: 'static>(play: &Play<G>, scene: &Scene) -> u16 {
    cells(scene.layout.rows(&play.setup().alphabet, play.state().tried().iter().copied()).len())
        .max(1)
}

/// The keyboard, or the solve field in its place.
pub fn draw_keys<G: 'static>(
    play: &Play<G>,
    field: Option<&TextField>,
    scene: &Scene,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    if let Some(field) = field {
        return Some(draw_solve_field(field, scene.theme, area, buffer));
    }
    let (tried, answer) = (play.state().tried(), play.state().secret().spelling());
    let mark = |key, _| {
        tried.contains(&key).then(|| if answer.contains(key) { Mark::Placed } else { Mark::Absent })
    };
    let rows = scene.layout.rows(&play.setup().alphabet, tried.iter().copied());
    Keyboard { rows, mark: &mark, boards: 1, theme: scene.theme }.render(area, buffer);
    None
}

pub fn caption<G: 'static>(play: &Play<G>, is_solving: bool) -> (Tone, String) {
    let noun = noun(play.state().secret());
    match play.latest().last() {
        _ if is_solving => {
            (Tone::Plain, format!("Type the whole {noun}. A wrong answer is a miss."))
        }
        Some(&Event::Letter { key, copies: 0 }) => {
            (Tone::Bad, format!("There is no {}.", capital(key)))
        }
        Some(&Event::Letter { key, copies: 1 }) => {
            (Tone::Good, format!("There is one {}.", capital(key)))
        }
        Some(&Event::Letter { key, copies }) => {
            (Tone::Good, format!("There are {copies} {}'s.", capital(key)))
        }
        Some(Event::NotIt(keys)) => (Tone::Bad, format!("It is not {}.", capitals(keys))),
        Some(_) => (Tone::Plain, String::new()),
        None => (Tone::Plain, format!("Type a letter to guess the {noun}.")),
    }
}

/// "Canada, with 2 misses." or "The country was Canada."
pub fn ending_detail<G: 'static>(state: &Guessing<G>) -> String {
    let text = &state.secret().entry.text;
    match (state.has_won(), state.misses()) {
        (true, 0) => format!("{}, without a miss.", capitals(text)),
        (true, misses) => {
            format!("{}, with {}.", capitals(text), counted(misses as usize, "miss", "misses"))
        }
        (false, _) => format!("The {} was {}.", noun(state.secret()), capitals(text)),
    }
}

impl<G: 'static> Guessing<G> {
    /// The wrong letters, for `--plain`.
    pub fn missed_line(&self) -> Option<String> {
        let letters: Vec<String> = self.missed_letters().map(String::from).collect();
        (!letters.is_empty()).then(|| format!("Missed letters: {}", letters.join(", ")))
    }
}
