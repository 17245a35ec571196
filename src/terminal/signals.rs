//! Signals and a vanishing terminal, on Unix.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::input::Signal;

/// The signals that concern the terminal. They are held back until they are watched.
pub struct Caught(Signals);

impl Caught {
    pub fn new() -> io::Result<Self> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT]).map(Self)
    }

    /// Calls `handle` for each, on a thread of its own.
    pub fn watch(mut self, handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let meaning = |number| match number {
            SIGTSTP => Signal::Suspend,
            SIGCONT => Signal::Resumed,
            _ => Signal::End(number),
        };
        thread::Builder::new().spawn(move || self.0.forever().map(meaning).for_each(handle))?;
        Ok(())
    }
}

/// Calls `handle` when the terminal hangs up. SIGHUP may never come, and crossterm's reader
/// would spin without saying so.
pub fn watch_hang_up(handle: impl FnOnce(Signal) + Send + 'static) -> io::Result<()> {
    // Asking for no ordinary event means that only a hang-up or an error ends the wait. macOS
    // reports even those only to a poll that asks for something.
    let asked = if cfg!(target_os = "macos") { PollFlags::HUP } else { PollFlags::empty() };
    thread::Builder::new().spawn(move || {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, asked)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            handle(Signal::End(SIGHUP));
        }
    })?;
    Ok(())
}

/// Makes a limit on the size of files an error that the store can report, not a fatal signal.
pub fn survive_file_limit() {
    signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false))).ok();
}

/// Whether a shell could continue us. Under `xterm -e` or `ssh -t` none made this job, and
/// stopping would hang the window.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what Ctrl-Z does outside raw mode. All of the job is asked, or a wrapper script would keep
/// the shell waiting. Our own share comes back through [`Caught`].
pub fn suspend_job() {
    kill_current_process_group(rustix::process::Signal::TSTP).ok();
}

/// Stops this process until it is continued.
pub fn stop() {
    emulate_default_handler(SIGTSTP).ok();
}

/// Ends the program as the signal would have, so that the parent can tell.
pub fn die_of(number: i32) {
    emulate_default_handler(number).ok();
}
