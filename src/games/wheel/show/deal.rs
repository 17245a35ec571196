//! Choosing a show's puzzles.

use std::cmp::Reverse;

use super::letters::{by_frequency, gift};
use super::rules::{PUZZLES, Puzzle, Setup, Show};
use super::seats::{self, Seat};
use super::share::is_found_by_fingerprint;
use crate::engine::deal::{DealError, Request, Source};
use crate::engine::game::Deal;
use crate::games::common::guessing::deal::{NO_LETTER, alike, has_letter};
use crate::words::alphabet::Alphabet;
use crate::words::list::{Entry, WordList};
use crate::words::mask::Secret;

/// A shorter answer is over in a spin or two. A player's own list is played as it is.
const SHORTEST_BUILT_IN: usize = 8;

impl Deal for Show {
    fn deal(request: &mut Request) -> Result<Setup, DealError> {
        let seats = seats::from_options(request.options)?;
        let (chosen, list) = match request.source {
            Source::List(list) => (None, list),
            Source::Chosen(entry, list) if has_letter(entry) => (Some(entry), list),
            _ => return Err(DealError::BadRequest(NO_LETTER.into())),
        };
        let mut entries = request.suitable(list, "entries with a letter", has_letter)?;
        let is_long = |entry: &&Entry| list.accents.keys(&entry.text).len() >= SHORTEST_BUILT_IN;
        if list.built_in && entries.iter().copied().filter(is_long).count() >= 10 * PUZZLES {
            entries.retain(is_long);
        }
        let mut drawn = request.draw(&entries, PUZZLES - usize::from(chosen.is_some()));
        // The bonus round comes last, and gets the puzzle that its free letters tell least of.
        let gift = gift(&by_frequency(list.texts(), list.accents));
        let told = |entry: &Entry| {
            let keys = list.accents.keys(&entry.text);
            Reverse(100 * keys.matches(|key| gift.contains(key)).count() / keys.chars().count())
        };
        if let Some(hardest) = (0..drawn.len()).max_by_key(|&place| told(drawn[place])) {
            drawn[hardest..].rotate_left(1);
        }
        let drawn: Vec<&Entry> = chosen.into_iter().chain(drawn).collect();
        if drawn.len() < PUZZLES {
            request.notes.push(format!("A show has {PUZZLES} puzzles, so this list will repeat."));
        }
        let entries = std::array::from_fn(|place| drawn[place % drawn.len()]);
        Ok(Setup::new(request.seed, seats, entries, list, chosen.is_some()))
    }
}

impl Setup {
    /// `opens_with_chosen` says that the first entry is somebody's own.
    pub fn new(
        seed: u64,
        seats: Vec<Seat>,
        entries: [&Entry; PUZZLES],
        list: &WordList,
        opens_with_chosen: bool,
    ) -> Self {
        let puzzle = |entry: &Entry| {
            let peers = alike(entry, list).filter(|other| other.category == entry.category);
            let mut alike: Vec<String> =
                peers.chain([entry]).map(|other| other.text.clone()).collect();
            alike.sort_unstable();
            alike.dedup();
            let is_chosen = opens_with_chosen && entry == entries[0];
            Puzzle {
                secret: Secret { entry: entry.clone(), accents: list.accents },
                alike,
                is_chosen,
            }
        };
        let texts = || list.texts().chain([entries[0].text.as_str()]);
        let fits_code = list.built_in
            && !opens_with_chosen
            && entries.iter().all(|entry| is_found_by_fingerprint(entry, list));
        Self {
            seed,
            seats,
            puzzles: entries.map(puzzle),
            alphabet: Alphabet::of_list(texts(), list.accents),
            letters: by_frequency(texts(), list.accents),
            list: fits_code.then(|| list.name.clone()),
        }
    }
}
