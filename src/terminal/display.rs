//! Sends the terminal what has changed between one frame and the next.
//!
//! Ratatui's `Terminal` does this too, but it opens `/dev/tty` for every frame, sends one in
//! several writes, and panics when it is dropped after its terminal has gone.

use std::io::{self, Write};
use std::{iter, ptr};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};

use super::pen;
use crate::engine::widgets::draw::is_one_cell;

#[derive(Default)]
pub struct Display {
    /// A frame goes out in one write, so that it never tears.
    output: Vec<u8>,
    /// What the terminal shows. It has no area if that is not known.
    shown: Buffer,
    next: Buffer,
}

impl Display {
    /// Makes the next frame draw every cell.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// It goes with the next frame.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        queue!(self.output, CopyToClipboard::to_clipboard_from(text))
    }

    /// `paint` is given a blank buffer, and returns where the cursor belongs.
    pub fn prepare(
        &mut self,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        self.next.resize(window()?);
        let cursor = paint(&mut self.next);
        let shown = Some(&self.shown).filter(|shown| shown.area == self.next.area);
        if shown.is_none() {
            queue!(self.output, Clear(ClearType::All))?;
        }
        pen::write(changes(shown, &self.next), &mut self.output);
        match cursor {
            Some(Position { x, y }) => queue!(self.output, Show, MoveTo(x, y))?,
            None => queue!(self.output, Hide)?,
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }

    /// Shows the frame that was prepared.
    pub fn send(&mut self) -> io::Result<()> {
        let mut terminal = io::stdout().lock();
        terminal.write_all(&self.output)?;
        terminal.flush()?;
        self.output.clear();
        // Better now than when a key is waiting.
        self.next.resize(self.shown.area);
        self.next.reset();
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
    let cells = &next.content;
    let (mut from, mut was_covered) = (0, false);
    iter::from_fn(move || {
        loop {
            let mut rest = cells.get(from..)?.iter();
            let index = from
                + match shown {
                    _ if was_covered => rest.position(|_| true),
                    Some(shown) => rest.zip(&shown.content[from..]).position(differ),
                    None => rest.position(|cell| differ((cell, &BLANK))),
                }?;
            // A wide symbol covers the cell after it.
            was_covered = shown.is_some_and(|shown| is_wide(&shown.content[index]));
            from = index + 1;
            if !cells[..index].last().is_some_and(is_wide) {
                let (x, y) = next.pos_of(index);
                return Some((x, y, &cells[index]));
            }
        }
    })
}

fn is_wide(cell: &Cell) -> bool {
    !cell.symbol().chars().all(is_one_cell) && cell.cell_width() > 1
}

#[inline]
fn differ((one, other): (&Cell, &Cell)) -> bool {
    let symbols = (one.symbol(), other.symbol());
    // Most cells are untouched, and share one static blank.
    !(ptr::eq(symbols.0, symbols.1) || symbols.0.bytes().eq(symbols.1.bytes()))
        || (one.fg, one.bg, one.modifier) != (other.fg, other.bg, other.modifier)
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
            pen::write(changes(frames[..number].last(), frame), &mut bytes);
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
