//! A thread that borrows the connection for one write, while its owner paints the frame.
//!
//! On a busy machine the thread wakes late, so the owner does an errand that it has not begun.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::{Duration, Instant};
use std::{hint, thread};

use rusqlite::Connection;

/// The owner stays awake this long for an errand to end, since waking again takes longer than most do.
const USUAL_ERRAND: Duration = Duration::from_micros(200);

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
        thread::Builder::new()
            .spawn(move || rings.iter().for_each(|()| drop(cleared(&trays))))
            .ok();
        clerk
    }

    /// The thread wakes while the errand is being drawn up.
    pub fn send(&self, database: Connection, draw_up: impl FnOnce() -> Errand<T>) {
        let mut trays = cleared(&self.trays);
        self.bell.send(()).ok();
        trays.errand = Some((database, draw_up()));
    }

    /// Sees the latest errand through, if it has not been reported yet.
    pub fn report(&self) -> Option<Report<T>> {
        let is_at_work = || matches!(self.trays.try_lock(), Err(TryLockError::WouldBlock));
        let asked = Instant::now();
        while is_at_work() && asked.elapsed() < USUAL_ERRAND {
            hint::spin_loop();
        }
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
                clerk.send(database, || Box::new(errand));
                let result;
                (database, result) = clerk.report().unwrap();
                assert_eq!((result, database.last_insert_rowid()), (Ok(1), done));
                assert!(clerk.report().is_none());
            }
        }
    }

    #[test]
    fn the_thread_begins_before_a_report_is_asked_for() {
        let (clerk, (begun, heard)) = (Clerk::hire(), mpsc::channel());
        let errand = move |_: &Connection| Ok(begun.send(()).map_or(0, |()| 7));
        clerk.send(Connection::open_in_memory().unwrap(), || Box::new(errand));
        heard.recv().unwrap();
        assert_eq!(clerk.report().unwrap().1, Ok(7));
    }
}
