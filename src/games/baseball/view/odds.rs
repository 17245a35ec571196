//! The table of choices: a row for each key, with what it is likely to bring.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::theme::{Theme, Tone};
use crate::engine::widgets::draw::{part, put, put_right};
use crate::games::baseball::choices::Choices;

pub const HEIGHT: u16 = 6;
/// Enough for the three main choices.
pub const LEAST_HEIGHT: u16 = 4;
/// Where a remark begins, and where each column of figures ends.
const REMARK: u16 = 11;
const COLUMNS: [u16; 5] = [14, 21, 26, 31, 37];

pub fn draw(choices: &Choices, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let figures = |buffer: &mut Buffer, y, texts: [&str; 5], tone| {
        for (end, text) in COLUMNS.into_iter().zip(texts) {
            let tone = if text == "-" { Tone::Dim } else { tone };
            put_right(buffer, part(area, 0, 0, end, HEIGHT), y, text, theme.ink(tone));
        }
    };
    let label = |buffer: &mut Buffer, y, key: char, name| {
        put(buffer, area, 0, y, &key.to_string(), theme.ink(Tone::Accent).bold());
        put(buffer, area, 2, y, name, theme.ink(Tone::Strong));
    };
    put(buffer, area, 0, 0, &choices.heading, theme.fill(Tone::Accent));
    figures(buffer, 0, choices.columns, Tone::Dim);
    let mut rows = 1..;
    for ((key, name, chances), y) in choices.weighed.iter().zip(&mut rows) {
        label(buffer, y, *key, name);
        figures(buffer, y, chances.each_ref().map(String::as_str), Tone::Plain);
    }
    for ((key, name, remark), y) in choices.others.iter().zip(rows) {
        label(buffer, y, *key, name);
        put(buffer, area, REMARK, y, remark, theme.ink(Tone::Dim));
    }
}
