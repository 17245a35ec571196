//! Opening the store's file: making it, setting a damaged one aside, leaving a newer one alone.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, FileControl, MAIN_DB, OpenFlags};

use super::schema;

pub const NAME: &str = "parlor.db";
const SIDE_FILES: [&str; 2] = ["-wal", "-shm"];
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    /// The header and the schema, which takes the same time at any size.
    Quick,
    /// Every page.
    Thorough,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "{NAME} is from a newer version of Parlor (format {0}) and was left untouched; upgrade to use it"
    )]
    Newer(u32),
    #[error("{NAME} is damaged")]
    Damaged,
    /// Windows does not move a file that is open.
    #[error(
        "{NAME} is damaged and cannot be set aside ({0}); close Parlor's other windows and start it again"
    )]
    Unmoved(io::Error),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(rusqlite::Error),
}

impl OpenError {
    /// Whether another program has outlasted our patience.
    fn is_busy(&self) -> bool {
        matches!(self, Self::Database(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        if is_damage(&error) { Self::Damaged } else { Self::Database(error) }
    }
}

pub fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

pub fn in_memory() -> rusqlite::Result<Connection> {
    let mut database = Connection::open_in_memory()?;
    schema::migrate(&mut database)?;
    Ok(database)
}

pub fn open(
    folder: &Path,
    check: Check,
    notices: &mut Vec<String>,
) -> Result<Connection, OpenError> {
    let path = folder.join(NAME);
    // Nearly every start finds a sound store, and needs no lock.
    match connect(&path, check) {
        Err(error) if !error.is_busy() => {}
        settled => return settled,
    }
    fs::create_dir_all(folder)?;
    let _lock = lock(folder)?;
    match path.exists().then(|| connect(&path, check)) {
        Some(Err(OpenError::Damaged)) => {
            let kept = set_aside(&path).map_err(OpenError::Unmoved)?;
            notices.push(format!(
                "Your saved games were damaged. They are kept as {}, and a new store has begun.",
                kept.display()
            ));
        }
        Some(result) => return result,
        None => {}
    }
    create(&path)?;
    connect(&path, Check::Quick)
}

/// Lets one window at a time make or move the file. The system frees it if the holder is killed.
fn lock(folder: &Path) -> io::Result<File> {
    let file = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(folder.join("parlor.lock"))?;
    let deadline = Instant::now() + PATIENCE;
    loop {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(2))
            }
            result => return result.map(|()| file).map_err(io::Error::from),
        }
    }
}

fn connect(path: &Path, check: Check) -> Result<Connection, OpenError> {
    // Even reading through SQLite makes side files, so the header is looked at first. Asking to
    // write gets the system's own reason for a store that is read-only.
    supported(header_version(File::options().read(true).write(true).open(path)?)?)?;
    let mut database = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    // Closing would fold the log into the file, which must not happen to a newer or damaged one.
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    database.busy_timeout(PATIENCE)?;
    if supported(schema::version(&database)?)? < schema::VERSION {
        schema::migrate(&mut database)?;
    }
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    // Making the side files anew would slow every start, so they stay. With any limit on its size,
    // the log is emptied on closing.
    database.file_control(Some(MAIN_DB), FileControl::PersistWal(&mut 1))?;
    database.execute_batch("PRAGMA journal_size_limit = 4000000")?;
    if check == Check::Thorough
        && database.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))?
            != "ok"
    {
        return Err(OpenError::Damaged);
    }
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(database)
}

fn supported(version: u32) -> Result<u32, OpenError> {
    match version {
        // A store is given its name only once it has its tables.
        0 => Err(OpenError::Damaged),
        1..=schema::VERSION => Ok(version),
        _ => Err(OpenError::Newer(version)),
    }
}

/// The `user_version` field of SQLite's file header.
fn header_version(file: File) -> Result<u32, OpenError> {
    let mut header = Vec::new();
    file.take(64).read_to_end(&mut header)?;
    let version = header
        .strip_prefix(b"SQLite format 3\0")
        .filter(|_| header.len() == 64)
        .and_then(<[u8]>::last_chunk);
    version.map(|bytes| u32::from_be_bytes(*bytes)).ok_or(OpenError::Damaged)
}

/// On a disk that is full or cannot be written, the history can still be read.
pub fn read_only(folder: &Path) -> Option<Connection> {
    let path = folder.join(NAME);
    header_version(File::open(&path).ok()?).and_then(supported).ok()?;
    let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let open = |parameter: &str| {
        let database = Connection::open_with_flags(format!("file:{escaped}?{parameter}"), flags)?;
        database.busy_timeout(Duration::ZERO)?;
        schema::stand_in(&database).map(|()| database)
    };
    // An immutable store needs no side files, but its log goes unread.
    let has_log = fs::metadata(with_suffix(&path, "-wal")).is_ok_and(|log| log.len() > 0);
    has_log.then(|| open("mode=ro").ok()).flatten().or_else(|| open("immutable=1").ok())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Builds the store under another name, so that no window and no crash finds it half made.
fn create(path: &Path) -> Result<(), OpenError> {
    let draft = with_suffix(path, ".new");
    let stale =
        SIDE_FILES.iter().flat_map(|side| [with_suffix(path, side), with_suffix(&draft, side)]);
    stale.chain([draft.clone()]).for_each(|file| drop(fs::remove_file(file)));
    let mut database = Connection::open(&draft)?;
    // A move writes whole pages, so small ones are quicker.
    database.execute_batch(
        "PRAGMA page_size = 1024; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
    )?;
    schema::migrate(&mut database)?;
    database.execute_batch("PRAGMA journal_mode = WAL")?;
    drop(database);
    File::options().write(true).open(&draft)?.sync_all()?;
    Ok(fs::rename(draft, path)?)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_file_name(format!("parlor-damaged-{number}.db")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    for side in SIDE_FILES {
        fs::rename(with_suffix(path, side), with_suffix(&kept, side)).ok();
    }
    fs::rename(path, &kept)?;
    Ok(kept)
}
