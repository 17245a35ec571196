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
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};

/// Enough for a whole frame to go out in one write, so that it never tears.
const FRAME_BYTES: usize = 1 << 16;

pub struct Display {
    output: BufWriter<Stdout>,
    /// What the terminal shows. It has no area if that is not known.
    shown: Buffer,
    next: Buffer,
}

impl Display {
    pub fn new() -> Self {
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        Self { output, shown: Buffer::default(), next: Buffer::default() }
    }

    /// Makes the next frame draw every cell.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(self.output, CopyToClipboard::to_clipboard_from(text))?;
        self.output.flush()
    }

    /// `paint` fills every cell, and returns where the cursor belongs.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        self.next.resize(area()?);
        let cursor = paint(&mut self.next);
        if self.shown.area == self.next.area {
            CrosstermBackend::new(&mut self.output).draw(self.shown.diff_iter(&self.next))?;
        } else {
            queue!(self.output, Clear(ClearType::All))?;
            CrosstermBackend::new(&mut self.output).draw(marked_cells(&self.next))?;
        }
        match cursor {
            Some(Position { x, y }) => queue!(self.output, Show, MoveTo(x, y))?,
            None => queue!(self.output, Hide)?,
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.output.flush()?;
        // Better now than when a key is waiting.
        self.next.resize(self.shown.area);
        Ok(())
    }

    pub fn is_out_of_date(&self) -> io::Result<bool> {
        Ok(self.shown.area != area()?)
    }
}

/// What a cleared screen lacks. A wide symbol covers the cell after it.
fn marked_cells(buffer: &Buffer) -> impl Iterator<Item = (u16, u16, &Cell)> {
    let mut covered = 0;
    let cells = buffer.area.positions().zip(&buffer.content);
    cells.filter_map(move |(Position { x, y }, cell)| {
        let is_marked = covered == 0 && *cell != Cell::EMPTY;
        covered = if is_marked { cell.cell_width() } else { covered }.saturating_sub(1);
        is_marked.then_some((x, y, cell))
    })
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

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn a_whole_frame_is_what_differs_from_a_blank_one() {
        let blank = Buffer::empty(Rect::new(0, 0, 7, 2));
        let mut frame = Buffer::with_lines(["a 猫犬b", " 鳥 c  "]);
        frame.set_style(Rect::new(0, 0, 7, 1), Style::new().blue());
        assert!(marked_cells(&frame).eq(blank.diff_iter(&frame)));
    }
}
