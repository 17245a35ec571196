//! From what a player asked for to a game on the table.

use jiff::civil::{Date, date};

use super::table::{Context, Practice};
use super::{Arcade, Table};
use crate::config::Problem;
use crate::engine::catalog::{GameInfo, LIST, Mode};
use crate::engine::code::{self, Mistyped};
use crate::engine::deal::{DealError, Request, Source};
use crate::engine::options::Options;
use crate::games;
use crate::store::Asterisk;
use crate::words::list::{Entry, LONGEST_ENTRY, WordList};
use crate::words::reader;

const FIRST_DAILY: Date = date(2026, 1, 1);
/// How many of a built-in list's latest answers are avoided. A player's own is gone through whole.
const RECENT: u32 = 120;
/// A longer list is not one that anybody practises.
const LONGEST_PRACTICE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Random,
    Seed(u64),
    Daily(Date),
    Word(String),
    Friend(String),
}

#[derive(Clone)]
pub struct Order {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
    pub options: Options,
    pub puzzle: Puzzle,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Config(#[from] Problem),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Code(#[from] Mistyped),
}

impl StartError {
    pub fn deal_error(&self) -> Option<&DealError> {
        if let Self::Deal(error) = self { Some(error) } else { None }
    }
}

impl Arcade {
    /// A daily that has been begun or finished comes back as it stands.
    pub fn start(&mut self, order: Order) -> Result<Table, StartError> {
        match order.puzzle {
            Puzzle::Daily(date) => self.daily(order, date),
            _ => self.deal(order),
        }
    }

    /// The latest unfinished game of a mode, dailies aside.
    pub fn continue_latest(&mut self, game: &GameInfo, mode: &Mode) -> Option<Table> {
        let mut saves = mode.continues.then(|| self.store.unfinished())?.into_iter();
        let latest = saves
            .find(|save| save.game == game.id && save.mode == mode.id && save.daily.is_none())?;
        self.load(latest.id).map_err(|error| self.tell(error)).ok()
    }

    /// Deals each game as the config has it, to find the faults that no single key shows.
    pub fn rehearse(&mut self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for game in games::ALL {
            let options = self.config.options(game);
            let is_set_for = |mode: &Mode| {
                game.options
                    .iter()
                    .any(|spec| spec.modes.contains(&mode.id) && options.is_set(spec))
            };
            let usual = self.config.mode(game).id;
            for mode in game.modes.iter().filter(|mode| mode.id == usual || is_set_for(mode)) {
                let order = Order { game, mode, options: options.clone(), puzzle: Puzzle::Seed(0) };
                if let Err(StartError::Config(problem)) = self.start(order) {
                    problems.push(problem);
                }
            }
        }
        problems
    }

    /// A saved game, finished or not.
    pub fn load(&mut self, id: i64) -> Result<Table, StartError> {
        let gone = || DealError::Unusable("That saved game cannot be found.".into());
        let save = self.store.load(id).ok_or_else(gone)?;
        let game = games::find(&save.game).ok_or_else(gone)?;
        let mode = game.mode(&save.mode).ok_or_else(gone)?;
        let session = (mode.driver.load)(&save.setup, &save.turns)?;
        let context = serde_json::from_str(&save.context).unwrap_or_default();
        let table = Table::new(game, mode, session, context);
        Ok(Table { daily: save.daily, is_loaded: true, ticket: save.ticket, ..table })
    }

    pub fn open_code(&mut self, text: &str) -> Result<Table, StartError> {
        // People paste the whole of what was shared with them.
        let (tag, payload) = code::decode(text.rsplit("--code").next().unwrap_or(text))?;
        let (game, mode) = games::modes()
            .find(|(_, mode)| mode.code_tag == tag)
            .ok_or_else(DealError::bad_code)?;
        let context = Context { options: self.menu_options(game), ..Context::default() };
        Ok(Table::new(game, mode, (mode.driver.accept)(&payload)?, context).given(Asterisk::Code))
    }

    fn daily(&mut self, order: Order, date: Date) -> Result<Table, StartError> {
        let Order { game, options, .. } = order;
        let today = self.today();
        if date > today {
            let reason = format!("The daily for {date} is not out yet. Today is {today}.");
            return Err(DealError::BadRequest(reason).into());
        }
        if let Some(id) = self.store.daily_game(game.id, date) {
            return self.load(id);
        }
        let mode = game.mode(game.daily_mode).unwrap_or(order.mode);
        let day = (date - FIRST_DAILY).get_days();
        let session = (mode.driver.deal)(&mut Request::new(
            mode.id,
            &options,
            day as u64,
            Source::Daily(day),
        ))?;
        let mut table = Table::new(game, mode, session, Context { options, ..Context::default() });
        table.daily = Some(date);
        if date < today {
            table.ticket.asterisks.add(Asterisk::Late);
        }
        Ok(table)
    }

    fn deal(&mut self, Order { game, mode, options, puzzle }: Order) -> Result<Table, StartError> {
        let name = Some(options.text(&LIST)).filter(|name| !name.is_empty());
        let name = mode.default_list.map(|default| name.unwrap_or_else(|| default.to_owned()));
        let loaded = name.as_ref().map(|name| self.config.list(name)).transpose()?;
        let list = loaded.as_ref().map(|loaded| &loaded.list);
        let chosen = match (&puzzle, list) {
            (Puzzle::Word(text), Some(list)) => {
                Some((chosen_entry(text, list, true)?, Asterisk::Word))
            }
            (Puzzle::Friend(text), Some(list)) => {
                Some((chosen_entry(text, list, false)?, Asterisk::Friend))
            }
            _ => None,
        };
        let source = match (&chosen, list) {
            (Some((entry, _)), Some(list)) => Source::Chosen(entry, list),
            (None, Some(list)) => Source::List(list),
            (_, None) => Source::Seed,
        };
        // A seed must give the same puzzle whatever was played before, so it has no deck.
        let deck = name
            .filter(|_| puzzle == Puzzle::Random)
            .map(|name| format!("{}/{}/{name}", game.id, mode.id));
        let is_own = list.is_some_and(|list| !list.built_in);
        let seen = deck
            .as_ref()
            .map(|deck| self.store.drawn(deck, if is_own { u32::MAX } else { RECENT }));
        let seed = if let Puzzle::Seed(seed) = puzzle { seed } else { (self.seeds)() };
        let mut request = Request::new(mode.id, &options, seed, source);
        request.seen = seen.as_deref().unwrap_or_default();
        let place = self.config.place_of(game, &options).filter(|_| chosen.is_none());
        let session = (mode.driver.deal)(&mut request).map_err(|error| match place {
            Some(place) => StartError::Config(place.problem(error)),
            None => error.into(),
        })?;
        let Request { notes, draw, .. } = request;
        self.advise(loaded.iter().flat_map(|loaded| loaded.warnings()).chain(notes));

        let draw = deck.zip(draw);
        let practice = draw.as_ref().filter(|(_, draw)| {
            is_own && draw.answers.len() == 1 && (2..=LONGEST_PRACTICE).contains(&draw.total)
        });
        let practice = practice.map(|(deck, draw)| Practice {
            deck: deck.clone(),
            position: draw.position,
            total: draw.total,
        });
        let table =
            Table { draw, ..Table::new(game, mode, session, Context { options, practice }) };
        Ok(match chosen {
            Some((_, asterisk)) => table.given(asterisk),
            None => table,
        })
    }

    /// Tells each note once a run, however often its list is played.
    fn advise(&mut self, notes: impl Iterator<Item = String>) {
        self.notices.extend(notes.filter(|note| self.advised.insert(note.clone())));
    }
}

/// The list's own entry for a chosen answer, with its clue and aliases, or else a new one.
fn chosen_entry(text: &str, list: &WordList, takes_category: bool) -> Result<Entry, DealError> {
    let unfit = || {
        DealError::BadRequest(format!(
            "The answer needs a letter, and at most {LONGEST_ENTRY} characters."
        ))
    };
    let entry = reader::read_words([text.to_owned()]).entries.pop().ok_or_else(unfit)?;
    let lower = entry.text.to_lowercase();
    let is_it = |name: &str| name.len() == entry.text.len() && name.to_lowercase() == lower;
    if let Some(listed) = list.entries.matching(is_it).next() {
        return Ok(listed);
    }
    if let Some(listed) =
        list.entries.iter().find(|listed| listed.aliases.iter().any(|name| is_it(name)))
    {
        let names = listed.aliases.iter().chain([&listed.text]);
        let aliases = names.filter(|name| !is_it(name)).cloned().collect();
        return Ok(Entry { text: entry.text.clone(), aliases, ..listed.clone() });
    }
    let shared = list.entries.first().and_then(|first| first.category.clone());
    let category = shared.filter(|name| {
        takes_category && list.entries.iter().all(|other| other.category.as_ref() == Some(name))
    });
    Ok(Entry { category, ..entry })
}
