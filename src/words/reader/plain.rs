//! Reads lists that have one entry on each line.

use super::cells::{share, unquoted};
use super::draft::Draft;
use super::error::{Problem, Reason};
use super::sheet::{Line, Sheet};
use super::table::{self, without_emphasis};
use super::titles::{self, FirstLine};
use super::{Column, Settings};
use crate::words::list::Entry;

/// `lines` is a sample that starts below any title that is already known.
pub fn read(
    sheet: &Sheet,
    lines: &[Line],
    extension: &str,
    settings: &Settings,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let Some((top, below)) = lines.split_first() else {
        sheet.read(usize::MAX, draft, |_, _| {});
        return Ok(());
    };
    let top_text = entry_text(top.text);
    let is_keyword = settings.column_is(Column::WHOLE_LINE);
    let mut first = top.number;
    if let Some(wanted @ Column::Name(_)) = settings.column.as_ref().filter(|_| !is_keyword) {
        table::find(wanted, &[&top_text], 1)?;
        first += 1;
    } else if settings.skip.is_none() && !top.is_marked {
        match titles::first_line(&top_text, below, matches!(extension, "csv" | "tsv")) {
            FirstLine::Entry => {}
            FirstLine::Doubtful => titles::note_doubt(top, draft),
            FirstLine::Title => {
                titles::note_title(top, draft);
                first += 1;
            }
        }
    }
    sheet.read(first, draft, |line, draft| {
        draft.push(line.number, Entry::new(entry_text(line.text)))
    });
    Ok(())
}

/// Without a comment, a blank to write in, or the quotes and commas of a one-column table.
fn entry_text(line: &str) -> String {
    let line =
        [" # ", " // "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    let line = line.trim_matches([' ', '\t', ',', ';', '|']);
    let line = if line.ends_with("__") { line.trim_end_matches(['_', ' ', '\t']) } else { line };
    without_emphasis(&unquoted(line)).to_owned()
}

/// A hunspell dictionary starts with a count, and has `/FLAGS` after many of its words.
pub fn is_hunspell(text: &str, extension: &str) -> bool {
    let has_flags = |line: &str| line.split_once('/').is_some_and(|(word, _)| !word.ends_with(' '));
    let mut lines = text.lines().take(2000);
    let has_count = lines.next().is_some_and(is_count);
    match extension {
        "dic" => has_count || lines.any(has_flags),
        _ => has_count && share(lines, has_flags) >= 0.2,
    }
}

fn is_count(line: &str) -> bool {
    line.split(['\t', '#']).next().is_some_and(|count| count.trim().parse::<u64>().is_ok())
}

pub fn read_hunspell(text: &str, draft: &mut Draft) {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        if number == 1 && is_count(line) {
            draft.skip(number, Reason::Metadata);
        } else if line.starts_with(['#', '/', '\t', ' ']) {
            draft.skip(number, Reason::Comment);
        } else {
            draft.push(number, Entry::new(hunspell_word(line)));
        }
    }
}

/// The word ends at its flags, or at a field such as `po:noun`. `\/` is a slash within it.
fn hunspell_word(line: &str) -> String {
    let end = line.match_indices(['/', '\t', ' ']).map(|(at, _)| at).find(|&at| {
        match line.as_bytes()[at..] {
            [b'/', ..] => !line[..at].ends_with('\\'),
            [b'\t', ..] | [b' ', _, _, b':', ..] | [b' ', b'#', ..] => true,
            _ => false,
        }
    });
    line[..end.unwrap_or(line.len())].replace("\\/", "/")
}
