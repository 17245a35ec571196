//! Reading the results of finished games.

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::games::date_at;
use super::{Asterisks, Store};
use crate::engine::rules::{Outcome, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The id of its game, for [`Store::load`].
    pub id: i64,
    pub game: String,
    pub mode: String,
    pub date: Date,
    pub daily: Option<Date>,
    pub outcome: Outcome,
    pub asterisks: Asterisks,
}

const SELECT: &str = "SELECT games.id, game, mode, date, daily, won, score, asterisks
    FROM games JOIN results ON game_id = games.id";

fn read(row: &Row) -> rusqlite::Result<Finished> {
    let verdict = match row.get(5)? {
        Some(true) => Verdict::Won,
        Some(false) => Verdict::Lost,
        None => Verdict::Neutral,
    };
    Ok(Finished {
        id: row.get(0)?,
        game: row.get(1)?,
        mode: row.get(2)?,
        date: date_at(row, 3)?.unwrap_or_default(),
        daily: date_at(row, 4)?,
        outcome: Outcome { verdict, score: row.get(6)? },
        asterisks: Asterisks(row.get(7)?),
    })
}

impl Store {
    /// Every result, in the order of finishing.
    pub fn results(&mut self) -> Vec<Finished> {
        let query = format!("{SELECT} ORDER BY results.id");
        self.attempt(|database| database.prepare(&query)?.query_map([], read)?.collect())
            .unwrap_or_default()
    }

    /// The attempt that counts at a game's daily for this date.
    pub fn daily_result(&mut self, game: &str, date: Date) -> Option<Finished> {
        let query = format!("{SELECT} WHERE game = ? AND daily = ? ORDER BY results.id");
        let values = params![game, date.to_string()];
        self.attempt(|database| {
            database.prepare_cached(&query)?.query_map(values, read)?.next().transpose()
        })?
    }

    /// The days running, up to today or yesterday, on which a game's daily was won unaided.
    /// It reads only as far back as the streak goes, since the menu asks at every start.
    pub fn daily_streak(&mut self, game: &str, today: Date) -> usize {
        let query =
            "SELECT daily, won AND asterisks = 0 FROM games JOIN results ON game_id = games.id
            WHERE game = ? AND daily <= ? AND asterisks & ? = 0 ORDER BY daily DESC";
        let values = params![game, today.to_string(), super::Asterisk::Repeat as u32];
        let count = |database: &mut rusqlite::Connection| {
            let mut statement = database.prepare_cached(query)?;
            let mut rows = statement.query(values)?;
            let (mut streak, mut later) = (0, today);
            while let Some(row) = rows.next()? {
                let date = date_at(row, 0)?.unwrap_or_default();
                if row.get::<_, Option<bool>>(1)? != Some(true) || (later - date).get_days() > 1 {
                    break;
                }
                (streak, later) = (streak + 1, date);
            }
            Ok(streak)
        };
        self.attempt(count).unwrap_or_default()
    }
}
