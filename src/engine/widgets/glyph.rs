//! Writes one character into a cell.
//!
//! `Cell::set_char` copies a symbol's bytes and then reads them back as words, which stalls the
//! processor. Where the compiler knows the symbol's length, it builds the cell in registers.

use ratatui::buffer::Cell;
use ratatui::style::Style;

/// Runs of consecutive characters, which make up most of a frame.
const ASCII: &str = r##" !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;
const LINES: &str = "─━│";
const BLOCKS: &str = "▀▁▂▃▄▅▆▇█";

/// As `cell.set_char(symbol).set_style(style)`.
#[inline]
pub fn write(cell: &mut Cell, symbol: char, style: Style) {
    let (fg, bg, modifier) = (cell.fg, cell.bg, cell.modifier);
    let from = |run: &'static str, first: char| {
        let start = (symbol as usize - first as usize) * first.len_utf8();
        Cell::new(&run[start..start + first.len_utf8()])
    };
    match symbol {
        ' '..='~' => *cell = from(ASCII, ' '),
        '─'..='│' => *cell = from(LINES, '─'),
        '▀'..='█' => *cell = from(BLOCKS, '▀'),
        _ => _ = cell.set_char(symbol),
    }
    (cell.fg, cell.bg, cell.modifier) = (fg, bg, modifier);
    cell.set_style(style);
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;

    #[test]
    fn any_character_leaves_the_cell_as_ratatui_would() {
        let mut before = Cell::new("猫");
        before.set_style(Style::new().fg(Color::Red).bg(Color::Blue).italic().dim());
        for style in [Style::new(), Style::new().fg(Color::Green).bold().not_dim()] {
            for symbol in '\0'..='\u{3000}' {
                let mut cell = before.clone();
                write(&mut cell, symbol, style);
                assert_eq!(&cell, before.clone().set_char(symbol).set_style(style));
            }
        }
    }
}
