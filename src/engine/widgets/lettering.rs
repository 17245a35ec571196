//! Large capitals, five columns wide and three rows high, for titles and large tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::draw::put;

pub const WIDTH: u16 = 5;
pub const HEIGHT: u16 = 3;

/// A to Z. Each number is a row of five pixels.
const CAPITALS: [[u8; 5]; 26] = [
    [14, 17, 31, 17, 17],
    [30, 17, 30, 17, 30],
    [15, 16, 16, 16, 15],
    [30, 17, 17, 17, 30],
    [31, 16, 30, 16, 31],
    [31, 16, 30, 16, 16],
    [15, 16, 19, 17, 15],
    [17, 17, 31, 17, 17],
    [14, 4, 4, 4, 14],
    [7, 1, 1, 17, 14],
    [17, 18, 28, 18, 17],
    [16, 16, 16, 16, 31],
    [17, 27, 21, 17, 17],
    [17, 25, 21, 19, 17],
    [14, 17, 17, 17, 14],
    [30, 17, 30, 16, 16],
    [14, 17, 17, 18, 13],
    [30, 17, 30, 18, 17],
    [15, 16, 14, 1, 30],
    [31, 4, 4, 4, 4],
    [17, 17, 17, 17, 14],
    [17, 17, 17, 10, 4],
    [17, 17, 21, 27, 17],
    [17, 10, 4, 10, 17],
    [17, 10, 4, 4, 4],
    [31, 2, 4, 8, 31],
];

/// Draws a letter at the top left of `area`. Returns false, and draws nothing, unless it is A to Z.
pub fn draw_capital(buffer: &mut Buffer, area: Rect, letter: &str, style: Style) -> bool {
    let &[letter @ b'A'..=b'Z'] = letter.as_bytes() else { return false };
    for (y, rows) in (0..).zip(CAPITALS[usize::from(letter - b'A')].chunks(2)) {
        for x in 0..WIDTH {
            let is_lit =
                |row: usize| rows.get(row).is_some_and(|bits| bits >> (WIDTH - 1 - x) & 1 == 1);
            match (is_lit(0), is_lit(1)) {
                (true, true) => put(buffer, area, x, y, "█", style),
                (true, false) => put(buffer, area, x, y, "▀", style),
                (false, true) => put(buffer, area, x, y, "▄", style),
                (false, false) => {}
            }
        }
    }
    true
}
