//! The quick way to save a move: its turn alone is committed before the frame, and what the menu
//! says of the game follows after it.

use jiff::Timestamp;
use rusqlite::params;

use super::{Snapshot, Store, Ticket};

/// What the `unfinished` table says of a game. Nothing is lost if it lags behind the turns.
pub(super) struct Summary {
    pub turns: i64,
    pub standing: String,
    /// In microseconds since 1970.
    pub played: i64,
}

impl Summary {
    pub fn of(Snapshot { session, .. }: &Snapshot) -> Self {
        let played = Timestamp::now().as_microsecond();
        Self { turns: session.turn_count() as i64, standing: session.standing(), played }
    }
}

impl Store {
    /// Whether one new turn was all that there was to store, and it is stored. Its number is
    /// taken if another window has moved in this game.
    pub(super) fn append(&mut self, ticket: &mut Ticket, snapshot: &Snapshot) -> bool {
        let Some(id) = ticket.id.filter(|_| snapshot.ending.is_none()) else { return false };
        let turns = snapshot.session.turns_json(ticket.saved_turns).unwrap_or_default();
        let [turn] = turns.as_slice() else { return false };
        let insert = "INSERT OR IGNORE INTO turns SELECT id, ?, ? FROM games
            WHERE id = ? AND family = ? AND asterisks = ?";
        let values =
            params![ticket.saved_turns as i64, turn, id, ticket.family, ticket.asterisks.0];
        if self.attempt(|database| database.prepare_cached(insert)?.execute(values)) != Some(1) {
            return false;
        }
        ticket.saved_turns += 1;
        self.put_off = Some((id, Summary::of(snapshot)));
        true
    }

    /// Writes the summary that was put off. Any other use of the store does this first.
    pub fn catch_up(&mut self) {
        let Some((id, Summary { turns, standing, played })) = self.put_off.take() else { return };
        let update = "UPDATE unfinished SET turns = ?2, standing = ?3, played = ?4
            WHERE game_id = ?1 AND turns < ?2";
        let values = params![id, turns, standing, played];
        self.attempt(|database| database.prepare_cached(update)?.execute(values));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
    }
}
