//! When a game goes to the store.

use std::mem;

use super::{Arcade, Table};
use crate::store::{Asterisk, Ending, Snapshot};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Saving {
    #[default]
    NotDue,
    /// A puzzle that was given cannot be dealt again, so it does not wait for a move.
    OnceShown,
    /// Between the two halves of a save.
    UnderWay,
}

impl Arcade {
    /// Commits the game as it stands. A move is shown only after this or [`Self::finish_save`].
    pub fn save(&mut self, table: &mut Table) {
        if mem::take(&mut table.saving) == Saving::UnderWay {
            self.store.finish_append(&mut table.ticket);
        }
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

    /// Makes a [`Self::begin_save`] that follows at once quicker.
    pub fn expect_move(&self) {
        self.store.expect_append();
    }

    /// [`Self::save`] in two halves, between which a frame can be painted.
    pub fn begin_save(&mut self, table: &mut Table) {
        self.finish_save(table);
        // The end screen reads the result from the store.
        if table.is_over() {
            return self.save(table);
        }
        table.saving = Saving::UnderWay;
        self.store.begin_append(table.ticket, table.session.as_ref());
    }

    pub fn finish_save(&mut self, table: &mut Table) {
        if table.saving == Saving::UnderWay {
            table.saving = Saving::NotDue;
            if !self.store.finish_append(&mut table.ticket) {
                self.save(table);
            }
        }
    }

    /// Stores all that is still due: a move under way, or a given puzzle.
    pub fn catch_up(&mut self, table: &mut Table) {
        self.finish_save(table);
        if table.saving == Saving::OnceShown {
            self.save(table);
        }
    }

    /// Marks a game that is in progress, and saves the mark.
    pub fn mark(&mut self, table: &mut Table, asterisk: Asterisk) {
        if !table.is_over() && !table.asterisks().has(asterisk) {
            table.ticket.asterisks.add(asterisk);
            self.save(table);
        }
    }
}
