//! Choosing the word.

use super::difficulty::{LEVELS, ranked_third, third_of};
use super::{CLASSIC_MISSES, DIFFICULTY, EVIL, Game, MISSES};
use crate::engine::deal::{DealError, Request, Source};
use crate::engine::game::Deal;
use crate::games::common::guessing::deal::{DailyPool, has_letter};
use crate::games::common::guessing::rules::Setup;
use crate::words::list::COMMON;

const DAILY: DailyPool =
    DailyPool { lines: include_str!("../../../assets/daily/hangman.tsv"), list: COMMON };

impl Deal for Game {
    fn deal(request: &mut Request) -> Result<Setup, DealError> {
        let misses = match request.source {
            Source::Daily(_) => Some(CLASSIC_MISSES),
            _ => request.options.number(&MISSES).filter(|&limit| limit > 0),
        };
        if let Source::List(list) = request.source
            && request.mode == EVIL.id
        {
            let model = match request.quick_pick(list, has_letter) {
                Some(entry) => Some(entry),
                None => {
                    let entries = request.suitable(list, "entries with a letter", has_letter)?;
                    request.dice().pick(&entries).copied().cloned()
                }
            };
            let setup = model.and_then(|model| Setup::evil(&model, list, misses));
            return setup.ok_or_else(|| DealError::Unusable("The list has no word.".into()));
        }
        let difficulty = request.options.text(&DIFFICULTY);
        let third = LEVELS.iter().position(|&level| level == difficulty);
        let setup = match (request.source, third) {
            (Source::List(list), Some(third)) => {
                let ranked = ranked_third(list, third);
                match ranked.and_then(|ranked| request.quick_pick(&ranked, has_letter)) {
                    Some(entry) => Setup::drawn(&entry, list),
                    None => Setup::draw(request, list, |entries| {
                        third_of(entries, list.accents, third)
                    })?,
                }
            }
            _ => Setup::deal(request, &DAILY)?,
        };
        Ok(Setup { misses, ..setup })
    }
}
