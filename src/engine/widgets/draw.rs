//! Placing and writing that clip, where ratatui's own would panic or need a layout solver.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::text::Line;
use textwrap::WordSeparator::AsciiSpace;
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

use super::glyph;

/// A count as a number of cells.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub fn width_of(text: &str) -> u16 {
    cells(if text.chars().all(is_one_cell) { text.chars().count() } else { text.width() })
}

/// The part of `area` at this offset and size, clipped to it.
pub fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let (x, y) = (x.min(area.width), y.min(area.height));
    Rect::new(area.x + x, area.y + y, width.min(area.width - x), height.min(area.height - y))
}

pub fn row(area: Rect, y: u16) -> Rect {
    part(area, 0, y, area.width, 1)
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (x, y) = (area.width.saturating_sub(width) / 2, area.height.saturating_sub(height) / 2);
    part(area, x, y, width, height)
}

/// The first `height` rows, and the rest.
pub fn split_rows(area: Rect, height: u16) -> (Rect, Rect) {
    (part(area, 0, 0, area.width, height), part(area, 0, height, area.width, area.height))
}

/// The first `width` columns, and the rest.
pub fn split_columns(area: Rect, width: u16) -> (Rect, Rect) {
    (part(area, 0, 0, width, area.height), part(area, width, 0, area.width, area.height))
}

/// Rows of these heights down the middle of `area`, with as much of `gap` between as fits.
/// A height of 0 takes no gap.
pub fn stack<const N: usize>(area: Rect, heights: [u16; N], gap: u16) -> [Rect; N] {
    let filled = heights.iter().fold(0u16, |sum, &height| sum.saturating_add(height));
    let gaps = cells(heights.iter().filter(|&&height| height > 0).count()).saturating_sub(1);
    let spare = area.height.saturating_sub(filled);
    let gap = gap.min(spare / gaps.max(1));
    let mut y = (spare - gap * gaps) / 2;
    heights.map(|height| {
        let place = part(area, 0, y, area.width, height);
        y = y.saturating_add(height).saturating_add(if height > 0 { gap } else { 0 });
        place
    })
}

/// Makes every cell of `area` blank, in `style`.
pub fn wipe(buffer: &mut Buffer, area: Rect, style: Style) {
    let mut blank = Cell::EMPTY;
    blank.set_style(style);
    area.rows().for_each(|row| cells_of(buffer, row).fill(blank.clone()));
}

/// The cells of the first row of `area`.
pub fn cells_of(buffer: &mut Buffer, area: Rect) -> &mut [Cell] {
    let area = area.intersection(buffer.area);
    if area.is_empty() {
        return &mut [];
    }
    let start = buffer.index_of(area.x, area.y);
    &mut buffer.content[start..][..usize::from(area.width)]
}

/// Writes at an offset within `area`.
pub fn put(buffer: &mut Buffer, area: Rect, x: u16, y: u16, text: &str, style: Style) {
    write(buffer, part(area, x, y, area.width, 1), text, style);
}

/// Writes from the left of a row, and returns the width of the whole text.
fn write(buffer: &mut Buffer, row: Rect, text: &str, style: Style) -> u16 {
    let (room, mut width) = (cells_of(buffer, row), 0);
    for symbol in text.chars() {
        if !is_one_cell(symbol) {
            return write_measured(buffer, row, text, style);
        }
        if let Some(cell) = room.get_mut(width) {
            glyph::write(cell, symbol, style);
        }
        width += 1;
    }
    cells(width)
}

#[cold]
fn write_measured(buffer: &mut Buffer, row: Rect, text: &str, style: Style) -> u16 {
    let row = row.intersection(buffer.area);
    if !row.is_empty() {
        buffer.set_stringn(row.x, row.y, text, usize::from(row.width), style);
    }
    cells(text.width())
}

/// True of nearly all that is drawn, which spares the search for graphemes and their widths.
pub fn is_one_cell(symbol: char) -> bool {
    matches!(symbol, ' '..='~' | '·' | '×' | '•' | '…' | '⌂' | '←'..='↓' | '─'..='◯')
}

/// Writes styled spans from the top left of `area`.
pub fn put_line(buffer: &mut Buffer, area: Rect, line: &Line) {
    let mut x = 0u16;
    for span in line {
        let (rest, style) = (part(area, x, 0, area.width, 1), line.style.patch(span.style));
        x = x.saturating_add(write(buffer, rest, &span.content, style));
    }
}

/// A rounded border just inside `area`.
pub fn outline(buffer: &mut Buffer, area: Rect, style: Style) {
    border(buffer, area, &line::ROUNDED, style);
}

/// A `Block` takes several times as long, and a keyboard has dozens.
pub fn border(buffer: &mut Buffer, area: Rect, lines: &line::Set, style: Style) {
    let area = area.intersection(buffer.area);
    for (y, row) in (1..).zip(area.rows()) {
        let [left, middle, right] = match y {
            1 => [lines.top_left, lines.horizontal, lines.top_right],
            _ if y == area.height => [lines.bottom_left, lines.horizontal, lines.bottom_right],
            _ => [lines.vertical, "", lines.vertical],
        };
        let draw = |cell: &mut Cell, symbol| _ = cell.set_symbol(symbol).set_style(style);
        let [first, between @ .., last] = cells_of(buffer, row) else { return };
        draw(first, left);
        draw(last, right);
        if !middle.is_empty() {
            between.iter_mut().for_each(|cell| draw(cell, middle));
        }
    }
}

/// Writes in the middle of row `y` of `area`. Text that is too long loses its end.
pub fn put_centered(buffer: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    put(buffer, area, area.width.saturating_sub(width_of(text)) / 2, y, text, style);
}

pub fn put_right(buffer: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    put(buffer, area, area.width.saturating_sub(width_of(text)), y, text, style);
}

/// Writes styled spans in the middle of row `y` of `area`.
pub fn put_line_centered(buffer: &mut Buffer, area: Rect, y: u16, line: &Line) {
    put_line(buffer, centered(row(area, y), cells(line.width()), 1), line);
}

/// `text` in as few lines as fit `width`, and those as even as can be, so that none is a stub.
pub fn wrap_evenly(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let widest = usize::from(width.max(1));
    let lines = textwrap::wrap(text, widest);
    if lines.len() < 2 {
        return lines;
    }
    // Trying each width is the slow part, so the words are measured once.
    let paragraphs: Vec<Vec<Word>> =
        text.split('\n').map(|text| AsciiSpace.find_words(text).collect()).collect();
    let rows = |width: usize| -> usize {
        paragraphs.iter().map(|words| wrap_first_fit(words, &[width as f64]).len()).sum()
    };
    let longest_word = text.split(' ').map(str::width).max().unwrap_or(0);
    let narrowest = text.width().div_ceil(lines.len()).max(longest_word).max(1);
    let even = (narrowest..widest).find(|&width| rows(width) <= lines.len());
    even.map_or(lines, |width| textwrap::wrap(text, width))
}

/// Wraps `text` down `area`, each line in the middle, and returns the number of rows used.
pub fn put_wrapped(buffer: &mut Buffer, area: Rect, text: &str, style: Style) -> u16 {
    let lines = wrap_evenly(text, area.width);
    for (y, line) in (0..area.height).zip(&lines) {
        put_centered(buffer, area, y, line, style);
    }
    cells(lines.len()).min(area.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_measured_is_one_cell_wide() {
        let symbols: String =
            (char::MIN..=char::MAX).filter(|&symbol| is_one_cell(symbol)).collect();
        let area = Rect::new(0, 0, 400, 1);
        let [mut quick, mut measured] = [(); 2].map(|()| Buffer::empty(area));
        put(&mut quick, area, 0, 0, &symbols, Style::new().bold());
        measured.set_string(0, 0, &symbols, Style::new().bold());
        assert_eq!(quick, measured);
    }
}
