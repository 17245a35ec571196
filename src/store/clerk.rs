//! A thread that borrows the connection for one write, while its owner paints the frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use rusqlite::Connection;

/// It returns the number of rows that it changed.
pub type Errand = Box<dyn FnOnce(&Connection) -> rusqlite::Result<usize> + Send>;

pub struct Clerk {
    errands: Sender<(Connection, Errand)>,
    reports: Receiver<(Connection, rusqlite::Result<usize>)>,
    is_busy: bool,
}

impl Clerk {
    pub fn hire() -> io::Result<Self> {
        let (errands, received) = mpsc::channel::<(Connection, Errand)>();
        let (reporter, reports) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for (database, errand) in received {
                let result = errand(&database);
                reporter.send((database, result)).ok();
            }
        })?;
        Ok(Self { errands, reports, is_busy: false })
    }

    pub fn send(&mut self, database: Connection, errand: Errand) {
        self.is_busy = self.errands.send((database, errand)).is_ok();
    }

    /// Waits for the errand that is under way, if one is.
    pub fn report(&mut self) -> Option<(Connection, rusqlite::Result<usize>)> {
        std::mem::take(&mut self.is_busy).then(|| self.reports.recv().ok())?
    }
}
