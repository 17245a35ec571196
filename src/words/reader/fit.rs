//! Finds the separator, if any, that suits a sample of lines, and what its cells then are.

use rustc_hash::FxHashSet;

use super::cells::Separator::{self, Brackets, Char, Count, Dash, Gap, Numbering, Space};
use super::cells::{Row, filled, mean, share, word_count};
use super::columns::Profile;
use super::names::{self, Role};
use super::sheet::Line;
use super::titles::{self, LONGEST_TITLE};
use super::{Column, Settings, table};

/// These divide cells and seldom anything else.
pub const DELIMITERS: [Separator; 7] =
    [Char('\t'), Char('|'), Char(';'), Char(','), Char('，'), Char('、'), Char('،')];
/// These also occur inside entries, so they count only where nearly every line has one.
const PUNCTUATION: [Separator; 11] = [
    Dash,
    Char(':'),
    Char('：'),
    Char('='),
    Gap,
    Count,
    Brackets,
    Char('#'),
    Char('/'),
    Char('~'),
    Char('-'),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// An entry in each row.
    Rows,
    /// An entry in each cell.
    Cells,
    Groups,
    Labelled,
}

/// A separator that suits a sample, and how.
pub struct Fit {
    pub separator: Separator,
    pub layout: Layout,
    /// How many leading lines are titles.
    pub titles: usize,
    /// How far into a line the separator first comes, on average.
    offset: f64,
}

pub fn best_fit(lines: &[Line], extension: &str, settings: &Settings) -> Option<Fit> {
    let all = || DELIMITERS.into_iter().chain(PUNCTUATION);
    let fits = [Numbering].into_iter().chain(all());
    // "cat: small, furry" divides at the colon, and "cat,Pet: it purrs" at the comma.
    let rank = |fit: &Fit| match fit.separator {
        Numbering => -2.0,
        Char('\t' | '|') => -1.0,
        Brackets | Count => fit.offset + 1000.0,
        _ => fit.offset,
    };
    let best = fits
        .filter_map(|separator| fit(separator, lines, extension, settings))
        .min_by(|left, right| rank(left).total_cmp(&rank(right)));

    // The owner's word settles what the lines leave open.
    let commonest = || {
        let splits = |separator: &Separator| {
            lines.iter().filter(|line| separator.split(line.text).len() > 1).count()
        };
        all()
            .filter(|separator| !matches!(separator, Char('-' | '/' | '#' | '~')))
            .rev()
            .max_by_key(splits)
            .filter(|best| splits(best) > 0)
    };
    let bare = |separator, layout| Fit { separator, layout, titles: 0, offset: 0.0 };
    let forced = |best: Option<Fit>, layout, last_resort: Option<Separator>| {
        let other = || commonest().or(last_resort).map(|separator| bare(separator, layout));
        best.map(|fit| Fit { layout, ..fit }).or_else(other)
    };
    match settings.column {
        Some(Column::Number(number)) => forced(best, Layout::Rows, (number > 1).then_some(Space)),
        _ if settings.column_is(Column::EVERY_CELL) => forced(best, Layout::Cells, Some(Space)),
        Some(Column::Name(_)) => best.map(|fit| Fit { layout: Layout::Rows, ..fit }),
        None => best.or_else(|| is_spaced_words(lines).then(|| bare(Space, Layout::Cells))),
    }
}

fn fit(separator: Separator, lines: &[Line], extension: &str, settings: &Settings) -> Option<Fit> {
    let rows: Vec<Row> = lines.iter().map(|line| separator.split(line.text)).collect();
    let is_split = |row: &Row| filled(row).nth(1).is_some();
    let above = rows.iter().position(is_split)?;
    let is_title = |&place: &usize| titles::is_title_above(&lines[place], &lines[place + 1..]);
    let cell_count: usize = rows[above..].iter().map(|row| filled(row).count()).sum();
    let has_title = settings.skip.is_none() && above <= LONGEST_TITLE && cell_count >= 3 * above;
    let titles = if has_title { (0..above).take_while(is_title).count() } else { 0 };
    let (lines, rows) = (&lines[titles..], &rows[titles..]);

    let split = share(rows, is_split);
    let heads = || rows.iter().filter(|row| is_split(row)).filter_map(|row| filled(row).next());
    let layout = if separator == Numbering {
        (split >= 0.5 && lines.iter().all(|line| line.is_marked)).then_some(Layout::Cells)?
    } else if DELIMITERS.contains(&separator) {
        delimited_layout(separator, lines, rows, extension)?
    } else {
        let is_short = share(heads(), |head| word_count(head) <= 2) >= 0.8;
        let is_enough = match separator {
            Dash | Char(':' | '：' | '=') => split == 1.0 || split >= 0.8 && is_short,
            Char('-') => {
                let words = |column: usize| {
                    mean(rows, |row| row.get(column).map_or(0, |cell| word_count(cell)))
                };
                split == 1.0
                    && rows.len() > 2
                    && words(0) < 1.3
                    && words(1) >= 2.5
                    && rows.iter().all(|row| !row[0].ends_with(' '))
            }
            Count => {
                let distinct = heads().collect::<FxHashSet<_>>().len();
                split >= 0.98 && rows.len() > 1 && is_short && distinct * 2 > rows.len()
            }
            _ => split >= 0.9 && (rows.len() > 2 || separator == Gap && is_grid(rows)),
        };
        match separator {
            Char(':' | '：' | '=') if split >= 0.5 && is_labelled(rows) => Layout::Labelled,
            Char(':' | '：' | '=') if is_split(&rows[0]) && is_groups(rows) => Layout::Groups,
            Gap | Char('/') if is_enough && is_grid(rows) => Layout::Cells,
            _ => is_enough.then_some(Layout::Rows)?,
        }
    };
    Some(Fit { separator, layout, titles, offset: mean(heads(), str::len) })
}

fn delimited_layout(
    separator: Separator,
    lines: &[Line],
    rows: &[Row],
    extension: &str,
) -> Option<Layout> {
    let is_split = |row: &Row| filled(row).nth(1).is_some();
    // In a sentence a space follows each comma, and no quote stands beside it.
    let is_tight = |row: &Row| {
        is_split(row)
            && (matches!(separator, Char('\t' | '|'))
                || separator != Char('，')
                    && row[1..].iter().any(|cell| {
                        cell.starts_with(|first: char| first != ' ' && !first.is_ascii_digit())
                    })
                || row.iter().any(|cell| cell.trim().parse::<u64>().is_ok())
                    && row.iter().all(|cell| word_count(cell) <= 1))
    };
    let is_short = |cell: &str| {
        word_count(cell) == 1 && (separator != Char('，') || cell.chars().count() <= 4)
    };
    if let ([line], [row]) = (lines, rows) {
        let count = filled(row).count();
        let is_quoted = line.text.starts_with(['"', '\'', '“']);
        let has_clue = count <= 3
            && filled(row).next().is_some_and(|word| word_count(word) == 1)
            && filled(row).any(|cell| word_count(cell) >= 3);
        let is_list = is_tight(row)
            || is_quoted
            || count >= 4
            || separator != Char(',')
            || share(filled(row), is_short) >= 0.5 && !has_clue;
        return is_list.then_some(if has_clue { Layout::Rows } else { Layout::Cells });
    }
    let is_triple = |row: &Row| row.len() == 3 && is_tight(row) && separator != Char('\t');
    if is_grid(rows) && !rows.iter().all(is_triple) {
        return Some(Layout::Cells);
    }
    let split = share(rows, is_split);
    let profiles = Profile::of_columns(rows, 2);
    let has_words = share(rows, |row| filled(row).next().is_some_and(is_short)) >= 0.7;
    let has_groups = rows.len() > 3 && profiles.iter().any(|profile| profile.variety <= 0.5);
    let is_table = share(rows, is_tight) >= 0.4
        || split >= 0.8 && (has_words || has_groups)
        || split == 1.0 && (extension == "csv" || separator == Char(';')) && !is_prose(rows);
    is_table.then_some(Layout::Rows)
}

/// "Easy come, easy go": several words, then several more that go on in lower case.
fn is_prose(rows: &[Row]) -> bool {
    share(rows, |row| {
        word_count(&row[0]) > 1
            && row[0].starts_with(char::is_uppercase)
            && row.get(1).is_some_and(|rest| rest.trim_start().starts_with(char::is_lowercase))
    }) >= 0.6
}

/// Whether every cell is a word like any other, with no column that has a job of its own.
pub fn is_grid(rows: &[Row]) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_job = |profile: &Profile| {
        profile.filled >= 0.8
            && (!profile.is_text || profile.variety <= 0.7 || profile.words >= 2.0 && width <= 6)
    };
    table::is_run_of_words(rows)
        && (rows.len() == 1 || width > 20 || !Profile::of_columns(rows, width).iter().any(has_job))
}

fn is_labelled(rows: &[Row]) -> bool {
    let roles = || rows.iter().filter(|row| row.len() > 1).map(|row| names::role(&row[0]));
    let answer = roles().flatten().min().filter(|role| *role <= Role::Subject);
    answer.is_some()
        && share(roles(), |role| role.is_some()) >= 0.6
        && roles().filter(|role| *role == answer).count() >= 2
        && roles().next().is_some_and(|first| first != Some(Role::Clue))
}

fn is_groups(rows: &[Row]) -> bool {
    let tails: Vec<Row> =
        rows.iter().filter_map(|row| row.last()).map(|tail| Char(',').split(tail)).collect();
    rows.iter().all(|row| row.len() <= 2) && table::is_run_of_words(&tails)
}

/// Whether lines are words with spaces between. Sentences have capitals and repeat small words.
fn is_spaced_words(lines: &[Line]) -> bool {
    let words = || lines.iter().flat_map(|line| line.text.split_whitespace()).take(2000);
    let count = words().count();
    let per_line = mean(lines, |line| word_count(line.text));
    let is_varied = words().collect::<FxHashSet<_>>().len() * 100 >= count * 90;
    if per_line >= 40.0 {
        return is_varied || share(words(), |word| word.chars().all(char::is_alphabetic)) >= 0.98;
    }
    let is_one_case =
        |test: fn(char) -> bool| share(words(), |word| word.starts_with(test)) >= 0.95;
    let is_small = |word: &str| word.chars().nth(2).is_none() || word.eq_ignore_ascii_case("the");
    is_varied
        && (per_line >= 8.0 || per_line >= 5.0 && (lines.len() == 1 || count >= 40))
        && share(words(), is_small) <= 0.1
        && (is_one_case(char::is_lowercase) || is_one_case(char::is_uppercase))
}
