//! Finds the row that names the columns of a table.

use super::cells::{Row, Separator, filled, share, word_count};
use super::columns::WIDEST;
use super::draft::has_letter;
use super::names::{self, Role};
use super::sheet::Line;
use super::{Column, Settings};

/// How far down a header can be, below titles and the details of an export.
const DEEPEST: usize = 12;

/// The place in `sample` of a row of known column names, if `separator` gives one.
pub fn named(sample: &[Line], separator: Separator, settings: &Settings) -> Option<usize> {
    let rows: Vec<Row> = sample.iter().take(50).map(|line| separator.split(line.text)).collect();
    let is_table = |place: usize| {
        let below = &rows[place + 1..];
        (2..=WIDEST).contains(&filled(&rows[place]).count())
            && (below.is_empty()
                || below.iter().any(|row| row.len() > 1)
                || knows_all(&rows[place]))
    };
    let depth = if settings.skip.is_some() { 1 } else { DEEPEST };
    let mut places = (0..rows.len().min(depth)).filter(|&place| is_table(place));
    if let Some(Column::Name(wanted)) = &settings.column
        && let Some(place) =
            places.clone().find(|&place| filled(&rows[place]).any(|name| names::same(name, wanted)))
    {
        return Some(place);
    }
    if settings.skip == Some(0) {
        return None;
    }
    let is_header = |&place: &usize| {
        let width = filled(&rows[place]).count();
        let is_top = sample[place].follows_gap && place * 2 <= rows.len()
            || rows[..place].iter().all(|row| filled(row).count() < width);
        let is_certain = knows_all(&rows[place]) && place <= 1;
        (is_top || is_certain) && names_columns(&rows[place], &rows[place + 1..])
    };
    // "Title,Week 12" may stand above the real header.
    let certain = places.clone().filter(is_header).find(|&place| is_certain(&rows[place]));
    certain.or_else(|| places.find(is_header))
}

fn knows_all(row: &Row) -> bool {
    filled(row).all(|name| name == "#" || names::role(name).is_some())
}

/// Whether the row has so many known names that it can be nothing but a header.
pub fn is_certain(row: &Row) -> bool {
    let is_main =
        |name: &&str| matches!(names::role(name), Some(Role::Word | Role::Clue | Role::Category));
    let known = filled(row).filter(|name| names::role(name).is_some()).count();
    filled(row).any(|name| is_main(&name))
        && (knows_all(row) || known >= 2 && known * 2 >= filled(row).count())
}

fn names_columns(row: &Row, below: &[Row]) -> bool {
    let is_main = |name: &str| {
        matches!(names::exact_role(name), Some(Role::Word | Role::Clue | Role::Category))
    };
    let is_short = filled(row).all(|name| word_count(name) <= filled(row).count().min(4));
    let comes_again = below.iter().filter(|other| *other != row).any(|other| {
        let same =
            row.iter().zip(other).filter(|(name, cell)| !name.trim().is_empty() && name == cell);
        same.count() * 2 >= filled(row).count()
    });
    let is_likely = knows_all(row) || !below.is_empty() && is_short && filled(row).any(is_main);
    !comes_again && (is_certain(row) || is_likely)
}

/// Whether a first row of unknown names still stands apart from the rows below it.
pub fn stands_apart(row: &Row, below: &[Row]) -> bool {
    let cells = |column: usize| {
        let cells = below.iter().filter_map(move |row| row.get(column)).map(|cell| cell.trim());
        cells.filter(|cell| !cell.is_empty())
    };
    let names = || {
        let names = row.iter().map(|name| name.trim()).enumerate().take(WIDEST);
        names.filter(|(_, name)| !name.is_empty())
    };
    let heads_numbers = names().any(|(column, name)| {
        has_letter(name) && share(cells(column), |cell| !has_letter(cell)) == 1.0
    });
    let is_capitalised = names().all(|(_, name)| name.starts_with(char::is_uppercase))
        && names().next().is_some_and(|(column, _)| {
            share(cells(column), |cell| cell.starts_with(char::is_lowercase)) == 1.0
        })
        && names().all(|(_, name)| word_count(name) <= 2);
    below.len() >= 2 && names().count() >= 2 && (heads_numbers || is_capitalised)
}
