//! A thread that borrows the connection for one write, while its owner paints the frame.
//!
//! On a busy machine the thread wakes late, so the owner does an errand that it has not begun.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::{Duration, Instant};
use std::{hint, thread};

use rusqlite::Connection;

/// Each thread stays awake this long for the other, since waking again takes longer than most waits.
const USUAL_WAIT: Duration = Duration::from_micros(200);

type Errand<T> = Box<dyn FnOnce(&Connection) -> rusqlite::Result<T> + Send>;
type Report<T> = (Connection, rusqlite::Result<T>);

#[derive(Default)]
struct Trays<T> {
    errand: Option<(Connection, Errand<T>)>,
    report: Option<Report<T>>,
}

/// The trays, with nothing left to do in them.
fn cleared<T>(trays: &Mutex<Trays<T>>) -> MutexGuard<'_, Trays<T>> {
    let mut trays = trays.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((database, errand)) = trays.errand.take() {
        let result = errand(&database);
        trays.report = Some((database, result));
    }
    trays
}

/// Whether `has_happened` comes true within the usual wait.
fn soon(has_happened: impl Fn() -> bool, pause: fn()) -> bool {
    let asked = Instant::now();
    while !has_happened() {
        if asked.elapsed() >= USUAL_WAIT {
            return false;
        }
        pause();
    }
    true
}

/// Staying awake after a ring catches the errand that follows a rousing. After an errand it leaves
/// the system a core that is awake to deliver the frame, and yielding lets that go first.
fn attend<T>(rings: &Receiver<()>, trays: &Mutex<Trays<T>>) {
    let mut has_rung = false;
    while has_rung || rings.recv().is_ok() {
        drop(cleared(trays));
        has_rung = soon(|| rings.try_recv().is_ok(), thread::yield_now);
    }
}

pub struct Clerk<T> {
    trays: Arc<Mutex<Trays<T>>>,
    bell: Sender<()>,
}

impl<T: Default + Send + 'static> Clerk<T> {
    pub fn hire() -> Self {
        let (bell, rings) = mpsc::channel();
        let clerk = Self { trays: Arc::default(), bell };
        let trays = Arc::clone(&clerk.trays);
        // If no thread can be had, every errand falls to the owner.
        thread::Builder::new().spawn(move || attend(&rings, &trays)).ok();
        clerk
    }

    /// Lets the thread wake while an errand is being drawn up. None need follow.
    pub fn rouse(&self) {
        self.bell.send(()).ok();
    }

    pub fn send(&self, database: Connection, errand: Errand<T>) {
        cleared(&self.trays).errand = Some((database, errand));
        self.rouse();
    }

    /// Sees the latest errand through, if it has not been reported yet.
    pub fn report(&self) -> Option<Report<T>> {
        soon(|| !matches!(self.trays.try_lock(), Err(TryLockError::WouldBlock)), hint::spin_loop);
        cleared(&self.trays).report.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_errand_is_done_once_whether_or_not_the_thread_wakes() {
        let deaf = Clerk { trays: Arc::default(), bell: mpsc::channel().0 };
        for clerk in [Clerk::hire(), deaf] {
            let mut database = Connection::open_in_memory().unwrap();
            database.execute_batch("CREATE TABLE marks (x)").unwrap();
            for done in 1..=500 {
                let errand = |it: &Connection| it.execute("INSERT INTO marks VALUES (1)", []);
                (0..done % 3).for_each(|_| clerk.rouse());
                clerk.send(database, Box::new(errand));
                let result;
                (database, result) = clerk.report().unwrap();
                assert_eq!((result, database.last_insert_rowid()), (Ok(1), done));
                assert!(clerk.report().is_none());
            }
        }
    }

    #[test]
    fn the_thread_begins_before_a_report_is_asked_for() {
        let clerk = Clerk::hire();
        for (rousings, delay) in (0..3).flat_map(|rousings| [(rousings, 0), (rousings, 20)]) {
            let (database, (begun, heard)) =
                (Connection::open_in_memory().unwrap(), mpsc::channel());
            let errand = move |_: &Connection| Ok(begun.send(()).map_or(0, |()| 7));
            (0..rousings).for_each(|_| clerk.rouse());
            thread::sleep(delay * USUAL_WAIT);
            clerk.send(database, Box::new(errand));
            heard.recv().unwrap();
            assert_eq!(clerk.report().unwrap().1, Ok(7));
        }
    }
}
