//! A picture that is slow to paint and seldom changes, kept from one frame to the next.

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::draw::cells_of;
use crate::engine::theme::Theme;

#[derive(Default)]
pub struct Backdrop {
    kept: RefCell<Option<Picture>>,
}

struct Picture {
    key: (usize, Theme, Rect, Rect),
    /// The cells that are not blank, by their place in the buffer.
    cells: Vec<(usize, Cell)>,
}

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
            for (index, cell) in cells {
                // Cloning a cell is slower than writing it.
                buffer.content[*index].set_symbol(cell.symbol()).set_style(cell.style());
            }
            return;
        }
        let blank = buffer.cell(area.as_position()).map(Cell::style).unwrap_or_default();
        paint(buffer);
        let mut cells = Vec::with_capacity(area.area() as usize);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let row = (buffer.index_of(row.x, row.y)..).zip(&*cells_of(buffer, row));
            let painted = row.filter(|(_, cell)| cell.symbol() != " " || cell.style() != blank);
            cells.extend(painted.map(|(index, cell)| (index, cell.clone())));
        }
        *kept = Some(Picture { key, cells });
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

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
}
