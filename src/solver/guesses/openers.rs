//! First guesses for the built-in list, searched ahead because a hint has no time to.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::position::Position;
use crate::words::marks::Scoring;

struct Openers {
    /// The [`checksum`] of the answers.
    list: u32,
    modern: &'static str,
    hard: &'static str,
    classic: &'static str,
}

/// `docs/solver.md` has the commands that find these.
const OPENERS: &[Openers] = &[];

/// The stored first guess, if the position is the start of a game on a list that has one.
pub fn find<'a>(position: &Position<'a>) -> Option<&'a str> {
    let list = checksum(&position.answers);
    let openers = OPENERS.iter().find(|openers| openers.list == list)?;
    let opener = match position.scoring {
        _ if position.hard => openers.hard,
        Scoring::Modern => openers.modern,
        Scoring::Classic => openers.classic,
    };
    position.guesses.iter().copied().find(|&word| word == opener)
}

/// The same for the same words in any order.
fn checksum(words: &[&str]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    words.iter().fold(0, |sum, word| sum.wrapping_add(CRC.checksum(word.as_bytes())))
}
