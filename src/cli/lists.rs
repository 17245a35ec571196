//! `parlor lists`: what lists there are, what one holds, and how to add one.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use encoding_rs::Encoding;
use serde::{Serialize, Serializer};

use crate::words::list::Entry;
use crate::words::reader::{self, Column, Reading, Settings, Skipped};
use crate::words::text::counted;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Show what a list holds, each line that was skipped, and what was assumed
    Show {
        /// The name of a list, or a file
        #[arg(value_name = "NAME|FILE")]
        list: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        layout: Layout,
    },
}

/// The settings of a list that say how to read its file.
#[derive(Debug, clap::Args)]
struct Layout {
    /// The column of answers: a number from 1, a heading, "all" for every cell, or "line" for
    /// whole lines
    #[arg(long, value_parser = column)]
    column: Option<Column>,
    /// The file's encoding, such as utf-8, utf-16, windows-1250 or macintosh
    #[arg(long, value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// How many leading lines to leave out; 0 says that the first line is an entry
    #[arg(long, value_name = "N")]
    skip: Option<usize>,
}

fn column(typed: &str) -> Result<Column, &'static str> {
    match typed.parse() {
        Ok(0) => Err("columns are counted from 1"),
        Ok(number) => Ok(Column::Number(number)),
        Err(_) => Ok(Column::Name(typed.to_owned())),
    }
}

fn encoding(typed: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(typed.as_bytes())
        .ok_or("use a name such as utf-8, utf-16, windows-1252, koi8-r, shift_jis or macintosh")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let Action::Show { list, json, layout } = args.action;
    let settings = Settings { column: layout.column, encoding: layout.encoding, skip: layout.skip };
    let reading = reader::read_file(Path::new(&list), &settings)?;
    if json { write_json(&mut out, &reading) } else { write_reading(&mut out, &reading) }?;
    Ok(out.flush()?)
}

fn write_reading(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    for entry in &reading.entries {
        write!(out, "{}", entry.text)?;
        if let Some(category) = &entry.category {
            write!(out, "  [{category}]")?;
        }
        if let Some(clue) = &entry.clue {
            write!(out, "  — {clue}")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "\n{}.", counted(reading.entries.len(), "entry", "entries"))?;
    for Skipped { line, reason } in &reading.skipped {
        writeln!(out, "Skipped on line {line}: {reason}.")?;
    }
    reading.notes.iter().try_for_each(|note| writeln!(out, "Note: {note}"))
}

fn write_json(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    #[derive(Serialize)]
    struct Shown<'a> {
        #[serde(serialize_with = "entries")]
        entries: &'a [Entry],
        skipped: &'a [Skipped],
        notes: &'a [String],
    }

    #[derive(Serialize)]
    struct ShownEntry<'a> {
        text: &'a str,
        clue: Option<&'a str>,
        category: Option<&'a str>,
    }

    fn entries<S: Serializer>(entries: &[Entry], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(entries.iter().map(|entry| ShownEntry {
            text: &entry.text,
            clue: entry.clue.as_deref(),
            category: entry.category.as_deref(),
        }))
    }

    let Reading { entries, skipped, notes } = reading;
    serde_json::to_writer(&mut *out, &Shown { entries, skipped, notes })?;
    writeln!(out)
}
