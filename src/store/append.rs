//! The quick way to save a move. Its turn alone is committed while the frame is painted, and what
//! the menu says of the game is written after the frame has gone out.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::clerk::Clerk;
use super::file::is_damage;
use super::{Store, Ticket};
use crate::engine::session::Session;

/// A row of `unfinished`. Nothing is lost if it lags behind the turns.
pub(super) struct Summary {
    pub id: i64,
    pub turns: i64,
    pub standing: String,
    /// In microseconds since 1970.
    pub played: i64,
}

impl Summary {
    pub fn of(id: i64, session: &dyn Session) -> Self {
        let played = Timestamp::now().as_microsecond();
        Self { id, turns: session.turn_count() as i64, standing: session.standing(), played }
    }
}

impl Store {
    /// Begins to store the new turn of an unfinished game, if there is just one.
    pub fn begin_append(&mut self, ticket: Ticket, session: &dyn Session) {
        self.catch_up();
        self.has_appended = false;
        let Some(id) = ticket.id else { return };
        let turns = session.turns_json(ticket.saved_turns).unwrap_or_default();
        let Ok([turn]) = <[String; 1]>::try_from(turns) else { return };
        self.clerk = self.clerk.take().or_else(|| Clerk::hire().ok());
        let Some(clerk) = &mut self.clerk else { return };
        let Some(database) = self.database.take() else { return };
        clerk.send(database, Box::new(move |database| insert(database, ticket, &turn)));
        self.put_off = Some(Summary::of(id, session));
    }

    /// Waits for the commit. If there was none, the game needs [`Self::save`].
    pub fn finish_append(&mut self, ticket: &mut Ticket) -> bool {
        self.hear_from_clerk();
        ticket.saved_turns += usize::from(self.has_appended);
        std::mem::take(&mut self.has_appended)
    }

    /// Writes the summary that was put off. Any other use of the store does this first.
    pub fn catch_up(&mut self) {
        self.hear_from_clerk();
        let Some(Summary { id, turns, standing, played }) = self.put_off.take() else { return };
        let update = "UPDATE unfinished SET turns = ?2, standing = ?3, played = ?4
            WHERE game_id = ?1 AND turns < ?2";
        let values = params![id, turns, standing, played];
        self.attempt(|database| database.prepare_cached(update)?.execute(values));
    }

    fn hear_from_clerk(&mut self) {
        let Some((database, result)) = self.clerk.as_mut().and_then(Clerk::report) else { return };
        self.database = Some(database);
        self.has_appended = result == Ok(1);
        self.put_off.take_if(|_| !self.has_appended);
        // The save that follows will meet the damage too, and mend it.
        if let Some(error) = result.err().filter(|error| !is_damage(error)) {
            self.warn(error);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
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
