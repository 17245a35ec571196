//! The tables, and the steps from every earlier format to the present one.

use rusqlite::{Connection, TransactionBehavior};

/// Step N takes a store from version N to N + 1. A released step is never edited: add another.
const MIGRATIONS: &[&str] = &[FIRST_TABLES, DRAWS_IN_ORDER];

const FIRST_TABLES: &str = "
    CREATE TABLE games (
        id        INTEGER PRIMARY KEY,
        family    INTEGER NOT NULL,  -- shared by the copies that two windows make of one game
        game      TEXT NOT NULL,
        mode      TEXT NOT NULL,
        daily     TEXT,              -- the date of the daily puzzle that it is
        asterisks INTEGER NOT NULL,
        context   TEXT NOT NULL,     -- JSON: how it was asked for
        setup     TEXT NOT NULL      -- JSON
    );
    CREATE INDEX games_by_family ON games (family);
    CREATE INDEX games_by_day ON games (game, daily) WHERE daily IS NOT NULL;
    CREATE TABLE turns (
        game_id INTEGER NOT NULL,
        number  INTEGER NOT NULL,
        turn    TEXT NOT NULL,       -- JSON: a move and its events
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE unfinished (
        game_id  INTEGER PRIMARY KEY,
        turns    INTEGER NOT NULL,
        standing TEXT NOT NULL,
        played   INTEGER NOT NULL    -- microseconds since 1970
    );
    CREATE TABLE results (
        id      INTEGER PRIMARY KEY, -- in the order of finishing
        game_id INTEGER NOT NULL UNIQUE,
        date    TEXT NOT NULL,
        won     INTEGER,             -- NULL if it was nobody's to win
        score   INTEGER NOT NULL
    );
    CREATE TABLE streaks (           -- worked out from results, since the menu asks at every start
        game   TEXT PRIMARY KEY,
        latest TEXT NOT NULL,        -- the date of its latest finished daily
        days   INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE draws (             -- the answers of the present round through each list
        deck    TEXT NOT NULL,
        family  INTEGER NOT NULL,
        answer  TEXT NOT NULL
    );
    CREATE INDEX draws_by_deck ON draws (deck);
    CREATE TABLE choices (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
";

/// A deal reads a deck's latest draws, so they are kept side by side.
const DRAWS_IN_ORDER: &str = "
    ALTER TABLE draws RENAME TO scattered;
    CREATE TABLE draws (
        deck   TEXT NOT NULL,
        number INTEGER NOT NULL,
        family INTEGER NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (deck, number)
    ) WITHOUT ROWID;
    INSERT INTO draws SELECT deck, rowid, family, answer FROM scattered ORDER BY deck, rowid;
    DROP TABLE scattered;
";

/// For each migration after the first, a view of what it would have made.
const STAND_INS: [&str; MIGRATIONS.len() - 1] =
    ["CREATE TEMP VIEW draws AS SELECT rowid AS number, * FROM main.draws"];

pub const VERSION: u32 = MIGRATIONS.len() as u32;

pub fn version(database: &Connection) -> rusqlite::Result<u32> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// All the steps are one transaction, so a failure leaves the store as it was.
pub fn migrate(database: &mut Connection) -> rusqlite::Result<()> {
    apply(database, MIGRATIONS)
}

/// Lets a store of any earlier format be read as if it had been upgraded.
pub fn stand_in(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch("PRAGMA temp_store = MEMORY")?;
    let mut steps = STAND_INS.iter().skip(version(database)?.saturating_sub(1) as usize);
    steps.try_for_each(|step| database.execute_batch(step))
}

pub(super) fn apply(database: &mut Connection, steps: &[&str]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (reached, step) in (1..).zip(steps).skip(version(&transaction)? as usize) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    transaction.commit()
}
