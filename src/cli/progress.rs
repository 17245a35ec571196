//! A line of progress on standard error.
//!
//! Indicatif would do, but it needs the system's maths library, which would slow every start.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::terminal;

use crate::words::text::grouped;

const TICK: Duration = Duration::from_millis(100);
const BAR: usize = 20;

#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    /// 0 while it is not known.
    all: AtomicUsize,
}

impl Progress {
    pub fn set(&self, done: usize, all: usize) {
        self.done.store(done, Relaxed);
        self.all.store(all, Relaxed);
    }

    pub fn add(&self, steps: usize) {
        self.done.fetch_add(steps, Relaxed);
    }

    /// Shows itself while `work` runs, if standard error is a terminal. `unit` names the steps.
    pub fn show<T>(&self, unit: &str, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let start = Instant::now();
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut width = 0;
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    // A line that wrapped could not be written over.
                    let columns = terminal::size().map_or(80, |(columns, _)| columns);
                    width = usize::from(columns.saturating_sub(1));
                    let line = self.line(unit, start.elapsed());
                    write!(io::stderr(), "\r{line:width$.width$}").ok();
                }
                write!(io::stderr(), "\r{:width$}\r", "").ok();
            });
            work()
        })
    }

    fn line(&self, unit: &str, elapsed: Duration) -> String {
        let (done, all) = (self.done.load(Relaxed), self.all.load(Relaxed));
        let seconds = elapsed.as_secs();
        match done.saturating_mul(BAR).checked_div(all) {
            None => format!("Searching, {seconds} s"),
            Some(filled) => format!(
                "[{:BAR$.BAR$}] {} of {} {unit}, {seconds} s",
                "#".repeat(filled),
                grouped(done),
                grouped(all)
            ),
        }
    }
}
