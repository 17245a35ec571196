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

/// It returns the number of rows that it changed.
type Errand = Box<dyn FnOnce(&mut Connection) -> rusqlite::Result<usize> + Send>;
type Report = (Connection, rusqlite::Result<usize>);

#[derive(Default)]
struct Trays {
    errand: Option<(Connection, Errand)>,
    report: Option<Report>,
}

/// The trays, with nothing left to do in them.
fn cleared(trays: &Mutex<Trays>) -> MutexGuard<'_, Trays> {
    let mut trays = trays.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((mut database, errand)) = trays.errand.take() {
        let result = errand(&mut database);
        trays.report = Some((database, result));
    }
    trays
}

pub struct Clerk {
    trays: Arc<Mutex<Trays>>,
    bell: Sender<()>,
}

impl Clerk {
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

    pub fn send(&self, database: Connection, errand: Errand) {
        cleared(&self.trays).errand = Some((database, errand));
        self.bell.send(()).ok();
    }

    /// Sees the latest errand through, if it has not been reported yet.
    pub fn report(&self) -> Option<Report> {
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
                clerk.send(database, Box::new(|it| it.execute("INSERT INTO marks VALUES (1)", [])));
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
        let errand = move |_: &mut Connection| Ok(begun.send(()).map_or(0, |()| 7));
        clerk.send(Connection::open_in_memory().unwrap(), Box::new(errand));
        heard.recv().unwrap();
        assert_eq!(clerk.report().unwrap().1, Ok(7));
    }
}
