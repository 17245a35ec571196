//! What the terminal shows, and so which cells of a frame it has to be sent.
//!
//! Ratatui's diff measures every cell of two buffers, which takes as long as painting the frame.
//! This keeps a small imprint of each cell, and measures only what has changed.

use std::iter;
use std::mem::replace;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::engine::widgets::draw::is_one_cell;

#[derive(Default)]
pub struct Shown {
    pub area: Rect,
    /// Each cell, and whether its symbol is wide.
    cells: Vec<(Imprint, bool)>,
}

impl Shown {
    pub fn blank(area: Rect) -> Self {
        Self { area, cells: vec![(Imprint::of(&Cell::EMPTY), false); area.area() as usize] }
    }

    /// The cells to send for a frame of the same area. Each counts as shown once it is yielded.
    pub fn update<'a>(&mut self, frame: &'a Buffer) -> impl Iterator<Item = (u16, u16, &'a Cell)> {
        let (mut from, mut was_covered) = (0, false);
        iter::from_fn(move || {
            loop {
                let mut rest = self.cells.get(from..)?.iter().zip(&frame.content[from..]);
                let index =
                    from + rest.position(|((old, _), new)| was_covered || !old.is_of(new))?;
                let cell = &frame.content[index];
                // A wide symbol covers the cell after it.
                (_, was_covered) =
                    replace(&mut self.cells[index], (Imprint::of(cell), is_wide(cell)));
                from = index + 1;
                if !self.cells[..index].last().is_some_and(|&(_, is_wide)| is_wide) {
                    let (x, y) = frame.pos_of(index);
                    return Some((x, y, cell));
                }
            }
        })
    }
}

fn is_wide(cell: &Cell) -> bool {
    !cell.symbol().chars().all(is_one_cell) && cell.cell_width() > 1
}

#[derive(Clone, Copy, PartialEq)]
struct Imprint {
    /// Its length, and its first, middle and last bytes, which can be read without a loop.
    symbol: u32,
    modifier: Modifier,
    colors: [Color; 2],
}

impl Imprint {
    #[inline]
    fn of(cell: &Cell) -> Self {
        let bytes = cell.symbol().as_bytes();
        let symbol = match bytes {
            [] => [0; 4],
            _ => [bytes.len() as u8, bytes[0], bytes[bytes.len() / 2], bytes[bytes.len() - 1]],
        };
        let symbol = u32::from_ne_bytes(symbol);
        Self { symbol, modifier: cell.modifier, colors: [cell.fg, cell.bg] }
    }

    /// An imprint holds only part of a longer symbol, so that is sent with every frame.
    #[inline]
    fn is_of(self, cell: &Cell) -> bool {
        cell.symbol().len() <= 3 && self == Self::of(cell)
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use proptest::prelude::*;
    use ratatui::layout::Position;
    use ratatui::style::Style;

    use super::*;
    use crate::engine::testing::seeded;
    use crate::terminal::pen;

    const AREA: Rect = Rect::new(0, 0, 9, 2);

    /// The text and colours on a terminal that has been sent these frames in turn.
    fn screen_after(frames: &[Buffer]) -> Vec<(String, vt100::Color)> {
        let (mut shown, mut bytes) = (Shown::blank(AREA), Vec::new());
        frames.iter().for_each(|frame| pen::write(shown.update(frame), &mut bytes));
        let [rows, columns] = [AREA.height, AREA.width].map(|side| NonZeroU16::new(side).unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        terminal.process(&bytes);
        let cells = AREA.positions().map(|Position { x, y }| terminal.screen().cell(y, x).unwrap());
        let marked = cells.map(|cell| Some(cell).filter(|cell| !cell.contents().trim().is_empty()));
        let look = |cell: &vt100::Cell| (cell.contents().to_owned(), cell.fgcolor());
        marked.map(|cell| cell.map(look).unwrap_or_default()).collect()
    }

    fn frame() -> impl Strategy<Value = Buffer> {
        (["[ab éê猫犬─━🐈🐐]{0,9}"; 2], 0..AREA.width).prop_map(|(rows, tinted)| {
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

    #[test]
    fn only_what_has_changed_is_sent() {
        let frames = ["a─猫 b", "a━猫 b"].map(|text| Buffer::with_lines([text]));
        let mut shown = Shown::blank(frames[0].area);
        let sent = frames.map(|frame| shown.update(&frame).map(|(x, ..)| x).collect::<Vec<_>>());
        assert_eq!(sent, [vec![0, 1, 2, 5], vec![1]]);
    }
}
