//! The quick way to save a move: the clerk commits it while the frame is painted.

use rusqlite::{Connection, TransactionBehavior, params};

use super::clerk::Clerk;
use super::file::is_damage;
use super::games::Summary;
use super::{Store, Ticket};
use crate::engine::session::Session;

impl Store {
    /// Begins to store the new turn of an unfinished game, if there is just one.
    pub fn begin_append(&mut self, ticket: Ticket, session: &dyn Session) {
        self.hear_from_clerk();
        self.has_appended = false;
        let Some(id) = ticket.id else { return };
        let turns = session.turns_json(ticket.saved_turns).unwrap_or_default();
        let Ok([turn]) = <[String; 1]>::try_from(turns) else { return };
        let Some(database) = self.database.take() else { return };
        let summary = Summary::of(session);
        let errand = move |database: &mut Connection| {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let inserted = insert(&transaction, ticket, &turn)?;
            if inserted > 0 {
                summary.write(&transaction, id)?;
            }
            transaction.commit().map(|()| inserted)
        };
        self.clerk.get_or_insert_with(Clerk::hire).send(database, Box::new(errand));
    }

    /// Waits for the commit. False if there was none, and the game needs [`Self::save`].
    pub fn finish_append(&mut self, ticket: &mut Ticket) -> bool {
        self.hear_from_clerk();
        ticket.saved_turns += usize::from(self.has_appended);
        std::mem::take(&mut self.has_appended)
    }

    /// Takes the connection back. Any use of the store does this first.
    pub(super) fn hear_from_clerk(&mut self) {
        let Some((database, result)) = self.clerk.as_ref().and_then(Clerk::report) else { return };
        self.database = Some(database);
        self.has_appended = result == Ok(1);
        // Damage is left for the save that follows, which has the whole game to put in a new store.
        if let Some(error) = result.err().filter(|error| !is_damage(error)) {
            self.warn(error);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.hear_from_clerk();
    }
}

/// Inserts nothing if the game is not stored as its ticket says. In particular, the turn's number
/// is taken once another window has moved.
fn insert(database: &Connection, ticket: Ticket, turn: &str) -> rusqlite::Result<usize> {
    let insert = "INSERT OR IGNORE INTO turns SELECT id, ?, ? FROM games
        WHERE id = ? AND family = ? AND asterisks = ?";
    let Ticket { id, family, saved_turns, asterisks } = ticket;
    let values = params![saved_turns as i64, turn, id, family, asterisks.0];
    database.prepare_cached(insert)?.execute(values)
}
