//! The quick way to save a move. Its turn alone is committed while the frame is painted, and what
//! the menu says of the game is written after the frame has gone out.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::clerk::Clerk;
use super::file::is_damage;
use super::{Store, Ticket};
use crate::engine::session::Session;

/// A row of `unfinished`. It may lag behind the game, so `turns` only says which of two is later.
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
        let Some(database) = self.database.take() else { return };
        let clerk = self.clerk.get_or_insert_with(Clerk::hire);
        clerk.send(database, Box::new(move |database| insert(database, ticket, &turn)));
        self.put_off = Some(Summary::of(id, session));
    }

    /// Waits for the commit. False if there was none, and the game needs [`Self::save`].
    pub fn finish_append(&mut self, ticket: &mut Ticket) -> bool {
        self.hear_from_clerk();
        ticket.saved_turns += usize::from(self.has_appended);
        std::mem::take(&mut self.has_appended)
    }

    /// Writes the summary that was put off; any other use of the store does this first. False if
    /// that failed, and the game needs [`Self::save`].
    pub fn catch_up(&mut self) -> bool {
        self.hear_from_clerk();
        let (Some(summary), Some(database)) = (self.put_off.take(), &self.database) else {
            return true;
        };
        let result = update(database, summary);
        self.heed(result).is_some()
    }

    fn hear_from_clerk(&mut self) {
        let Some((database, result)) = self.clerk.as_ref().and_then(Clerk::report) else { return };
        self.database = Some(database);
        self.has_appended = self.heed(result) == Some(1);
        self.put_off.take_if(|_| !self.has_appended);
    }

    /// Damage is left for the save that follows, which has the whole game to put in a new store.
    fn heed(&mut self, result: rusqlite::Result<usize>) -> Option<usize> {
        if let Some(error) = result.as_ref().err().filter(|error| !is_damage(error)) {
            self.warn(error);
        }
        result.ok()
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

fn update(database: &Connection, summary: Summary) -> rusqlite::Result<usize> {
    let update = "UPDATE unfinished SET turns = ?2, standing = ?3, played = ?4
        WHERE game_id = ?1 AND turns < ?2";
    let Summary { id, turns, standing, played } = summary;
    database.prepare_cached(update)?.execute(params![id, turns, standing, played])
}
