//! Players who have been here before.

use jiff::ToSpan;
use rusqlite::{Connection, params};

use crate::support::{Home, after};

pub const LONG: usize = 100_000;
/// Of the long history, this many days up to yesterday have a daily of each game won.
const STREAK: usize = 1_000;

/// A finished game of each kind, an unfinished Hangman, and the games that are slowest to load.
pub fn short() -> Home {
    let home = Home::new();
    home.play("wheel --word Peru", "no\ne\nyes\nperu\n");
    home.play("hiddenword --word otter", "crane\nslate\notter\n");
    home.play("hangman --word otter", "e\na\nt\no\nr\n");
    home.play("baseball --mode play --innings 1", "/end\n");
    home.play("hangman", "e\n");
    home.play("hangman --mode evil --seed 1", "e\nt\na\ni\n");
    home.play("hiddenword --mode evil", "crane\nmoist\n");
    // A pitch or a swing, whichever is asked for, until the ninth inning.
    home.run("baseball --mode play --seed 1", &"2\nc\n".repeat(170));
    assert_eq!(home.results().len(), 4);
    home
}

/// The short history, with its finished games copied until there are [`LONG`] of them.
pub fn long() -> Home {
    let (home, today) = (short(), jiff::ZonedDateTime::now().date());
    let mut database = Connection::open(home.store()).unwrap();
    let transaction = database.transaction().unwrap();
    let run = |sql, values: &[&dyn rusqlite::ToSql]| {
        transaction.prepare_cached(sql).unwrap().execute(values).unwrap();
        transaction.last_insert_rowid()
    };
    for number in 4..LONG - 1 {
        let (model, days_ago) = (number as i64 % 4 + 1, (LONG - 2 - number) / (LONG / STREAK) + 1);
        let date = (today - (days_ago as i64).days()).to_string();
        let daily = (number % (LONG / STREAK) / 4 == 1).then_some(&date);
        let id = run(
            "INSERT INTO games SELECT NULL, random(), game, mode, ?, 0, context, setup FROM games WHERE id = ?",
            params![daily, model],
        );
        run(
            "INSERT INTO turns SELECT ?, number, turn FROM turns WHERE game_id = ?",
            params![id, model],
        );
        run("INSERT INTO results VALUES (NULL, ?, ?, 1, 3)", params![id, date]);
        run(
            "INSERT INTO draws SELECT game || '/classic/common', id, family, id FROM games WHERE id = ?",
            params![id],
        );
    }
    transaction.commit().unwrap();
    drop(database);
    // The last game is a real one, which brings the streak up to date.
    let answer = Home::new().play("hangman --daily", "/giveup\n");
    home.play("hangman --daily", after(&answer, "The word was "));
    assert_eq!(home.play("stats --json", "").matches("\"won\"").count(), LONG);
    assert_eq!(
        after(&home.play("stats", ""), "Hangman dailies: streak ").split(',').next(),
        Some(&*(STREAK + 1).to_string())
    );
    home
}
