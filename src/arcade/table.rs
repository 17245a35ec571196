//! A game on the table: its session, and all that is kept with it.

use std::cell::OnceCell;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Arcade, Order, Puzzle};
use crate::engine::catalog::{GameInfo, Mode};
use crate::engine::code;
use crate::engine::deal::Draw;
use crate::engine::game::Voice;
use crate::engine::options::Options;
use crate::engine::page::Page;
use crate::engine::session::Session;
use crate::store::{Asterisk, Asterisks, Ending, Snapshot, Ticket};
use crate::words::text::counted;

/// How a game was asked for, so that the next can be like it. It is stored as JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Context {
    pub options: Options,
    pub practice: Option<Practice>,
}

/// A game's place in a round through the player's own list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Practice {
    pub deck: String,
    pub position: usize,
    pub total: usize,
}

pub struct Table {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
    pub session: Box<dyn Session>,
    pub daily: Option<Date>,
    /// It came from the store, and was not dealt just now.
    pub is_loaded: bool,
    /// Its puzzle was given and not drawn, so it is to be saved before its first move.
    pub(super) awaits_saving: bool,
    pub(super) ticket: Ticket,
    pub(super) context: Context,
    /// The deck and the draw, to be stored with the first move.
    pub(super) draw: Option<(String, Draw)>,
    /// Making it can take a search of a list, and an end screen asks for it with every frame.
    pub(super) code: OnceCell<Option<String>>,
}

impl Table {
    pub(super) fn new(
        game: &'static GameInfo,
        mode: &'static Mode,
        session: Box<dyn Session>,
        context: Context,
    ) -> Self {
        let ticket = Ticket::new(Asterisks::default());
        Self {
            game,
            mode,
            session,
            daily: None,
            is_loaded: false,
            awaits_saving: false,
            ticket,
            context,
            draw: None,
            code: OnceCell::new(),
        }
    }

    /// For a puzzle that was given, with the mark that says how.
    pub(super) fn given(mut self, asterisk: Asterisk) -> Self {
        self.ticket.asterisks.add(asterisk);
        Self { awaits_saving: true, ..self }
    }

    pub fn is_over(&self) -> bool {
        self.session.outcome().is_some()
    }

    pub fn asterisks(&self) -> Asterisks {
        self.ticket.asterisks
    }

    /// "modern", or "daily 2026-12-25".
    pub fn variant(&self) -> String {
        self.daily.map_or_else(|| self.mode.id.to_owned(), |date| format!("daily {date}"))
    }

    /// "word 7 of 20".
    pub fn practice_text(&self) -> Option<String> {
        let Practice { position, total, .. } = self.context.practice.as_ref()?;
        Some(format!("word {position} of {total}"))
    }

    pub fn code(&self) -> Option<String> {
        let encode = || code::encode(self.mode.code_tag, &self.session.challenge()?);
        self.code.get_or_init(encode).clone()
    }

    /// The result without spoilers, and the command that opens the same puzzle.
    pub fn share(&self, voice: Voice) -> Vec<String> {
        let is_aided =
            [Asterisk::Hint, Asterisk::Clue].into_iter().any(|aid| self.asterisks().has(aid));
        let title = format!(
            "Parlor {}, {}{}",
            self.game.title,
            self.variant(),
            if is_aided { ", with hints" } else { "" }
        );
        let command = self.code().map(|code| format!("parlor {} --code {code}", self.game.id));
        [title].into_iter().chain(self.session.brag(voice)).chain(command).collect()
    }
}

impl Arcade {
    /// Commits the game as it stands. Call it after each accepted move, before showing the move.
    pub fn save(&mut self, table: &mut Table) {
        table.awaits_saving = false;
        let ending = table.session.outcome().map(|outcome| {
            let today = self.today();
            // A daily that is begun before midnight may be finished after it.
            if table.daily.is_some_and(|date| (today - date).get_days() > 1) {
                table.ticket.asterisks.add(Asterisk::Late);
            }
            let on_time = table.daily.filter(|_| !table.asterisks().has(Asterisk::Late));
            Ending { date: on_time.unwrap_or(today), outcome }
        });
        let snapshot = Snapshot {
            game: table.game.id,
            mode: table.mode.id,
            daily: table.daily,
            context: &serde_json::to_string(&table.context).unwrap_or_default(),
            session: table.session.as_ref(),
            draw: table.draw.as_ref().map(|(deck, draw)| (deck.as_str(), draw)),
            ending,
        };
        self.store.save(&mut table.ticket, &snapshot);
    }

    /// Stores what nobody should have to wait for. Call it for each game and after each move.
    pub fn catch_up(&mut self, table: &mut Table) {
        if table.awaits_saving {
            self.save(table);
        }
        self.store.catch_up();
    }

    /// Marks a game that is in progress, and saves the mark.
    pub fn mark(&mut self, table: &mut Table, asterisk: Asterisk) {
        if !table.is_over() && !table.asterisks().has(asterisk) {
            table.ticket.asterisks.add(asterisk);
            self.save(table);
        }
    }

    /// Another game like this one. If a friend set its word, the caller asks for the next.
    pub fn order_again(&self, table: &Table) -> Order {
        let mut options = table.context.options.clone();
        options.definitions = self.config.options(table.game).definitions;
        Order { game: table.game, mode: table.mode, options, puzzle: Puzzle::Random }
    }

    /// The words that were missed, if this finished game closes a round of practice.
    pub fn round_report(&mut self, table: &Table) -> Option<Page> {
        let practice =
            table.context.practice.as_ref().filter(|round| round.position == round.total)?;
        let missed = self.store.missed(&practice.deck);
        let page = Page::new("The end of the list");
        Some(match missed.len() {
            0 => page.text(format!("You got all {} words.", practice.total)),
            count => page
                .text(format!(
                    "You got {} of {} words.",
                    practice.total.saturating_sub(count),
                    practice.total
                ))
                .heading(format!("{} missed", counted(count, "word", "words")))
                .text(missed.join(", ")),
        })
    }
}
