//! Signals and a vanishing terminal, on Unix.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::input::Signal;

/// Calls `handle` on a thread of its own for each signal that concerns the terminal.
pub fn watch(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let meaning = |number| match number {
        SIGTSTP => Signal::Suspend,
        SIGCONT => Signal::Resumed,
        _ => Signal::End(number),
    };
    thread::Builder::new().spawn(move || signals.forever().map(meaning).for_each(handle))?;
    Ok(())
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

/// Stops until the shell continues the job. All of the job stops, or a wrapper script would keep
/// the shell waiting. The signal is SIGSTOP because SIGTSTP would only come back to [`watch`].
pub fn stop() {
    rustix::process::kill_current_process_group(rustix::process::Signal::STOP).ok();
}

/// Ends the program as the signal would have, so that the parent can tell.
pub fn die_of(number: i32) {
    emulate_default_handler(number).ok();
}
