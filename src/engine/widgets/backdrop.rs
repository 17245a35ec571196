//! A picture that is slow to paint and seldom changes, kept from one frame to the next.

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::draw::cells_of;
use super::glyph;
use crate::engine::theme::Theme;

#[derive(Default)]
pub struct Backdrop {
    kept: RefCell<Option<Picture>>,
}

struct Picture {
    key: (usize, Theme, Rect, Rect),
    /// Those that are not blank.
    cells: Vec<PaintedCell>,
}

/// Its place in the buffer comes first. With a whole `Cell` it would be twice the size.
type PaintedCell = (u32, char, Style);

impl Backdrop {
    /// Fills `area`, which is blank, as `paint` would. Each `version` must always look the same.
    pub fn draw(
        &self,
        version: usize,
        theme: &Theme,
        area: Rect,
        buffer: &mut Buffer,
        paint: impl FnOnce(&mut Buffer),
    ) {
        let area = area.intersection(buffer.area);
        let (key, mut kept) = ((version, theme.clone(), area, buffer.area), self.kept.borrow_mut());
        if let Some(Picture { cells, .. }) = kept.as_ref().filter(|kept| kept.key == key) {
            for &(index, symbol, style) in cells {
                glyph::write(&mut buffer.content[index as usize], symbol, style);
            }
            return;
        }
        let blank = buffer.cell(area.as_position()).map(Cell::style).unwrap_or_default();
        paint(buffer);
        *kept = painted_cells(area, blank, buffer).map(|cells| Picture { key, cells });
    }
}

/// `None` if a symbol has several characters, which is too rare to make room for.
fn painted_cells(area: Rect, blank: Style, buffer: &mut Buffer) -> Option<Vec<PaintedCell>> {
    let mut cells = Vec::with_capacity(area.area() as usize);
    for row in area.rows().filter(|row| !row.is_empty()) {
        for (index, cell) in (buffer.index_of(row.x, row.y) as u32..).zip(cells_of(buffer, row)) {
            let (symbol, style) = (cell.symbol().parse().ok()?, cell.style());
            if (symbol, style) != (' ', blank) {
                cells.push((index, symbol, style));
            }
        }
    }
    Some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rendered;
    use crate::engine::theme::Depth;
    use crate::engine::widgets::draw::{part, put};

    #[test]
    fn it_is_painted_again_only_for_another_version_area_or_theme() {
        let backdrop = Backdrop::default();
        let frame = |version, x, ascii, text| {
            rendered(6, 2, |window, buffer| {
                let (area, theme) =
                    (part(window, x, 0, 3, 2), Theme::new(None, Depth::Full, ascii));
                let paint = |buffer: &mut Buffer| put(buffer, area, 0, 1, text, Style::new());
                backdrop.draw(version, &theme, area, buffer, paint);
            })
        };
        let frames = [
            frame(1, 1, false, "one"),
            frame(1, 1, false, "two"),
            frame(2, 1, false, "two"),
            frame(2, 2, false, "six"),
            frame(2, 2, true, "ten"),
        ];
        assert_eq!(frames, ["\n one", "\n one", "\n two", "\n  six", "\n  ten"]);
    }

    #[test]
    fn accented_and_wide_symbols_come_back_whole() {
        for text in ["e\u{301}a", "猫a", "👍🏽a"] {
            let (backdrop, theme) = (Backdrop::default(), Theme::default());
            let draw = |area, buffer: &mut Buffer| {
                let paint = |buffer: &mut Buffer| put(buffer, area, 0, 0, text, Style::new());
                backdrop.draw(0, &theme, area, buffer, paint);
            };
            assert_eq!([rendered(4, 1, draw), rendered(4, 1, draw)], [text; 2]);
        }
    }
}
