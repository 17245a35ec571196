//! A game on the table: its session, and all that is kept with it.

use std::cell::OnceCell;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::saving::Saving;
use super::{Arcade, Order, Puzzle};
use crate::engine::catalog::{GameInfo, Mode};
use crate::engine::code;
use crate::engine::deal::Draw;
use crate::engine::game::Voice;
use crate::engine::options::Options;
use crate::engine::page::Page;
use crate::engine::session::Session;
use crate::store::{Asterisk, Asterisks, Ticket};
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
    pub(super) saving: Saving,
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
            saving: Saving::NotDue,
            ticket,
            context,
            draw: None,
            code: OnceCell::new(),
        }
    }

    /// For a puzzle that was given, with the mark that says how.
    pub(super) fn given(mut self, asterisk: Asterisk) -> Self {
        self.ticket.asterisks.add(asterisk);
        Self { saving: Saving::OnceShown, ..self }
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
