//! Where the boards and the keyboard go: the largest tiles that leave room for both.

use ratatui::layout::{Rect, Size};

use crate::engine::theme::Theme;
use crate::engine::widgets::draw::{cells, centered, part, split_columns, stack};
use crate::engine::widgets::keyboard::Keyboard;
use crate::engine::widgets::tile::TileSize;

/// Tiles of one row are kept from shrinking further by scrolling, down to this many guesses.
const FEWEST_ROWS: usize = 4;

/// What is to be fitted.
pub struct Needs {
    pub boards: usize,
    pub length: usize,
    /// The rows that should be seen at once.
    pub rows: usize,
    /// Whether more rows are of use.
    pub is_unlimited: bool,
    pub letter_width: u16,
}

pub struct Arrangement {
    pub size: TileSize,
    /// Tiles in a line. It is less than the length if a word has to wrap.
    pub per_line: usize,
    pub visible_rows: usize,
    pub boards: Vec<Rect>,
    pub keyboard: Rect,
}

impl Needs {
    pub fn arrange(&self, keyboard: &Keyboard, theme: &Theme, area: Rect) -> Arrangement {
        let sizes = TileSize::ladder(theme, self.letter_width);
        let with_keyboard = sizes.clone().find_map(|size| {
            self.keyboard_below(size, self.rows, keyboard, area)
                .or_else(|| self.keyboard_beside(size, self.rows, keyboard, area))
                .or_else(|| {
                    self.keyboard_below(size, FEWEST_ROWS, keyboard, area)
                        .or_else(|| self.keyboard_beside(size, FEWEST_ROWS, keyboard, area))
                        .filter(|_| size.height == 1)
                })
        });
        with_keyboard.unwrap_or_else(|| {
            let mut fitting = sizes
                .filter(|&size| size.height == 1 && self.width(size, self.boards) <= area.width);
            match fitting.next() {
                Some(size) => self.place(size, self.boards, area, Rect::ZERO),
                None => self.place(
                    TileSize::least(self.letter_width),
                    self.boards.div_ceil(2),
                    area,
                    Rect::ZERO,
                ),
            }
        })
    }

    fn board_gap(size: TileSize) -> u16 {
        (size.pitch() + 1).min(5)
    }

    fn width(&self, size: TileSize, columns: usize) -> u16 {
        let gap = Self::board_gap(size);
        size.span(self.length).saturating_add(gap).saturating_mul(cells(columns)) - gap
    }

    fn keyboard_below(
        &self,
        size: TileSize,
        rows: usize,
        keyboard: &Keyboard,
        area: Rect,
    ) -> Option<Arrangement> {
        let spare = area.height.checked_sub(cells(rows) * size.height)?;
        let keys = keyboard.size(Size::new(
            area.width,
            spare.min(3 * cells(keyboard.rows.len()) * size.height.min(3)),
        ));
        let most = if self.is_unlimited { u16::MAX } else { cells(self.rows) * size.height };
        let gap = u16::from(spare > keys.height && rows == self.rows);
        let [boards, keys] =
            stack(area, [(area.height - keys.height - gap).min(most), keys.height], 2);
        let fits = !keys.is_empty() && self.width(size, self.boards) <= area.width;
        fits.then(|| self.place(size, self.boards, boards, keys))
    }

    fn keyboard_beside(
        &self,
        size: TileSize,
        rows: usize,
        keyboard: &Keyboard,
        area: Rect,
    ) -> Option<Arrangement> {
        let width = self.width(size, self.boards);
        let spare = area.width.checked_sub(width.saturating_add(3))?;
        let keys = keyboard.size(Size::new(
            spare,
            if size.height == 1 { area.height.min(8) } else { area.height },
        ));
        let gap = 3 + ((spare - keys.width) / 3).min(6);
        let (boards, keys_area) =
            split_columns(centered(area, width + gap + keys.width, area.height), width);
        let fits = keys.width > 0 && cells(rows) * size.height <= area.height;
        fits.then(|| {
            self.place(size, self.boards, boards, part(keys_area, gap, 0, keys.width, area.height))
        })
    }

    fn place(&self, size: TileSize, columns: usize, area: Rect, keyboard: Rect) -> Arrangement {
        let gap = Self::board_gap(size);
        let room = ((area.width + gap) / cells(columns)).saturating_sub(gap);
        let per_line = size.capacity(room).clamp(1, self.length.max(1));
        let row_height = cells(self.length.div_ceil(per_line).max(1)).saturating_mul(size.height);
        let bands = cells(self.boards.div_ceil(columns));
        let fitting =
            usize::from(((area.height + 1) / bands).saturating_sub(1) / row_height).max(1);
        let visible_rows = if self.is_unlimited { fitting } else { fitting.min(self.rows) };
        let (width, height) = (size.span(per_line), cells(visible_rows).saturating_mul(row_height));
        let grid = centered(area, (width + gap) * cells(columns) - gap, (height + 1) * bands - 1);
        let board = |number: usize| {
            part(
                grid,
                cells(number % columns) * (width + gap),
                cells(number / columns) * (height + 1),
                width,
                height,
            )
        };
        Arrangement {
            size,
            per_line,
            visible_rows,
            boards: (0..self.boards).map(board).collect(),
            keyboard,
        }
    }
}
