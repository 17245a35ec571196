//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, Write};
use std::panic;

use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

/// The terminal is ours until this is dropped.
pub struct Guard {
    has_mouse: bool,
}

impl Guard {
    pub fn new() -> io::Result<Self> {
        // The message of a panic would vanish with the alternate screen, so that goes first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            // A panic on a worker thread must not leave the screen drawing into the shell.
            std::process::exit(1);
        }));
        // The theme decides about `NO_COLOR`. Crossterm's own way of obeying it cancels bold.
        crossterm::style::force_color_output(true);
        let mut guard = Self { has_mouse: false };
        guard.enter()?;
        Ok(guard)
    }

    /// Takes the terminal again, from whatever state a shell left it in.
    pub fn enter(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.has_mouse = false;
        queue!(io::stdout(), EnterAlternateScreen)?;
        // The old Windows console has no bracketed paste, and is playable without it.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(())
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.has_mouse, wanted) == wanted {
            Ok(())
        } else {
            report_mouse(wanted)
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Clicks and the wheel only. Crossterm would ask for every movement too, and wake us for each.
#[cfg(unix)]
fn report_mouse(on: bool) -> io::Result<()> {
    io::stdout().write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })
}

#[cfg(not(unix))]
fn report_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying.
pub fn restore() {
    report_mouse(false).ok();
    queue!(io::stdout(), DisableBracketedPaste).ok();
    queue!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show).ok();
    io::stdout().flush().ok();
    terminal::disable_raw_mode().ok();
}
