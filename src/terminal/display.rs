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
        self.next.resize(window()?);
        let cursor = paint(&mut self.next);
        let shown = Some(&self.shown).filter(|shown| shown.area == self.next.area);
        if shown.is_none() {
            queue!(self.output, Clear(ClearType::All))?;
        }
        CrosstermBackend::new(&mut self.output).draw(changes(shown, &self.next))?;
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
}

/// The cells to send to a screen that has `shown`, or is clear. Ratatui's diff measures every
/// cell, which takes as long as painting the frame; this measures only around a change.
fn changes<'a>(
    shown: Option<&'a Buffer>,
    next: &'a Buffer,
) -> impl Iterator<Item = (u16, u16, &'a Cell)> {
    static BLANK: Cell = Cell::EMPTY;
    let mut was_covered = false;
    next.content.iter().enumerate().filter_map(move |(index, cell)| {
        let old = shown.map_or(&BLANK, |shown| &shown.content[index]);
        if !std::mem::take(&mut was_covered) && looks_same(old, cell) {
            return None;
        }
        // A wide symbol covers the cell after it.
        was_covered = old.cell_width() > 1;
        let is_covered = next.content[..index].last().is_some_and(|left| left.cell_width() > 1);
        let (x, y) = next.pos_of(index);
        (!is_covered).then_some((x, y, cell))
    })
}

fn looks_same(one: &Cell, other: &Cell) -> bool {
    (one.fg, one.bg, one.modifier) == (other.fg, other.bg, other.modifier)
        && one.symbol().bytes().eq(other.symbol().bytes())
}

#[cfg(unix)]
fn window() -> io::Result<Rect> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok(Rect::new(0, 0, size.ws_col, size.ws_row))
}

#[cfg(not(unix))]
fn window() -> io::Result<Rect> {
    crossterm::terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use proptest::prelude::*;
    use ratatui::style::{Color, Style};

    use super::*;
    use crate::engine::testing::seeded;

    const AREA: Rect = Rect::new(0, 0, 9, 2);

    /// The text and colours on a terminal that has been sent these frames in turn.
    fn screen_after(frames: &[Buffer]) -> Vec<(String, vt100::Color)> {
        let mut bytes = Vec::new();
        for (number, frame) in frames.iter().enumerate() {
            CrosstermBackend::new(&mut bytes)
                .draw(changes(frames[..number].last(), frame))
                .unwrap();
        }
        let [rows, columns] = [AREA.height, AREA.width].map(|side| NonZeroU16::new(side).unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        terminal.process(&bytes);
        let cells = AREA.positions().map(|Position { x, y }| terminal.screen().cell(y, x).unwrap());
        let marked = cells.map(|cell| Some(cell).filter(|cell| !cell.contents().trim().is_empty()));
        let look = |cell: &vt100::Cell| (cell.contents().to_owned(), cell.fgcolor());
        marked.map(|cell| cell.map(look).unwrap_or_default()).collect()
    }

    fn frame() -> impl Strategy<Value = Buffer> {
        (["[ab 猫犬─]{0,9}"; 2], 0..AREA.width).prop_map(|(rows, tinted)| {
            let mut frame = Buffer::empty(AREA);
            (0..).zip(rows).for_each(|(y, text)| frame.set_string(0, y, text, Style::new()));
            frame.set_style(Rect { width: tinted, ..AREA }, Color::Blue);
            frame
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn changes_leave_what_a_whole_frame_would(frames in [frame(), frame(), frame()]) {
            let screen = screen_after(&frames);
            prop_assert_eq!(&screen, &screen_after(&frames[2..]));
            let symbols = frames[2].content.iter().map(|cell| cell.symbol().trim());
            prop_assert!(symbols.eq(screen.iter().map(|(symbol, _)| symbol)));
        }
    }
}
