//! Sends the terminal what has changed between one frame and the next.
//!
//! Ratatui's `Terminal` does this too, but it opens `/dev/tty` for every frame, sends one in
//! several writes, and panics when it is dropped after its terminal has gone.

use std::io::{self, BufWriter, Stdout, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// Enough for a whole frame to go out in one write, so that it never tears.
const FRAME_BYTES: usize = 1 << 16;

pub struct Display {
    output: BufWriter<Stdout>,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    blank: Buffer,
}

impl Display {
    pub fn new() -> Self {
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        Self { output, shown: None, blank: Buffer::default() }
    }

    /// Makes the next frame draw every cell.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(self.output, CopyToClipboard::to_clipboard_from(text))?;
        self.output.flush()
    }

    /// `paint` returns where the cursor belongs.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let area = area()?;
        let shown = match &mut self.shown {
            Some(shown) if shown.area == area => shown,
            stale => {
                queue!(self.output, Clear(ClearType::All))?;
                self.blank.resize(area);
                stale.insert(self.blank.clone())
            }
        };
        let cursor = paint(&mut self.blank);
        CrosstermBackend::new(&mut self.output).draw(shown.diff_iter(&self.blank))?;
        match cursor {
            Some(Position { x, y }) => queue!(self.output, Show, MoveTo(x, y))?,
            None => queue!(self.output, Hide)?,
        }
        self.output.flush()?;
        std::mem::swap(shown, &mut self.blank);
        self.blank.reset();
        Ok(())
    }
}

#[cfg(unix)]
fn area() -> io::Result<Rect> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok(Rect::new(0, 0, size.ws_col, size.ws_row))
}

#[cfg(not(unix))]
fn area() -> io::Result<Rect> {
    crossterm::terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))
}
