//! Sorts the season's plays into the urns that Baseball draws from, and writes them as Rust.
//!
//! A rare combination of state and result has few plays or none. So each one borrows a few plays'
//! worth from the same bases with another number of outs.

use std::error::Error;

use serde::Deserialize;

/// How many plays a state borrows: for one result of a plate appearance, and for all its running.
const BORROWED_RESULTS: u64 = 3;
const BORROWED_CHANCES: u64 = 300;
/// The weight of one real play, fine enough to be split among borrowed ones.
const PLAY: u64 = 1000;
/// Running plays are weighed in these parts of all the plays from their state.
const CERTAIN: u64 = 10_000_000;

/// The tables' events and their `Kind`s, grouped in the order of a `State`'s urns.
type Groups<const N: usize> = [&'static [(&'static str, &'static str)]; N];

const RESULTS: Groups<9> = [
    &[("K", "Strikeout")],
    &[("BB", "Walk")],
    &[("HBP", "HitByPitch")],
    &[("1B", "Single")],
    &[("2B", "Double")],
    &[("3B", "Triple")],
    &[("HR", "HomeRun")],
    &[("ROE", "Error"), ("CI", "Error")],
    &[
        ("OUT_GROUND", "Grounder"),
        ("OUT_FLY", "Fly"),
        ("OUT_LINE", "Liner"),
        ("OUT_POP", "PopUp"),
        ("OUT_BUNT", "Bunt"),
    ],
];

const RUNNING: Groups<5> = [
    &[("SB", "Steal")],
    &[("CS", "CaughtStealing")],
    &[("WP", "WildPitch"), ("PB", "PassedBall"), ("OTHER", "Dash")],
    &[("PICKOFF", "Pickoff"), ("BALK", "Balk")],
    &[("INDIFFERENCE", "Indifference")],
];

#[derive(Deserialize)]
struct Row {
    outs: usize,
    bases: String,
    event: String,
    batter: Option<u8>,
    runner1: Option<u8>,
    runner2: Option<u8>,
    runner3: Option<u8>,
    errors: u8,
    count: u64,
    #[serde(default)]
    plays_from_state: u64,
}

struct Record {
    row: Row,
    state: usize,
    group: usize,
    kind: &'static str,
}

impl Record {
    fn destinations(&self) -> [Option<u8>; 4] {
        [self.row.batter, self.row.runner1, self.row.runner2, self.row.runner3]
    }

    /// The table does not say where runners stood after a third out, so such a play is not lent.
    fn borrowers(&self) -> impl Iterator<Item = usize> {
        let made = self.destinations().iter().filter(|&&to| to == Some(0)).count();
        let lends = self.row.outs < 2 && self.row.outs + made < 3;
        let same_bases = (self.state % 8..24).step_by(8);
        same_bases.filter(move |&other| lends && other != self.state)
    }
}

/// The states whose plays `state` borrows. Runners go on contact with two out, so such plays
/// tell nothing about the other states.
fn lenders(state: usize) -> impl Iterator<Item = usize> {
    [state % 8, state % 8 + 8].into_iter().filter(move |&lender| lender != state)
}

fn read<const N: usize>(table: &str, groups: Groups<N>) -> Result<Vec<Record>, Box<dyn Error>> {
    let mut records = Vec::new();
    for row in csv::Reader::from_path(format!("assets/baseball/{table}.csv"))?.deserialize() {
        let row: Row = row?;
        // An intentional walk is the manager's doing, and has no odds.
        if row.event == "IBB" {
            continue;
        }
        let known = groups.iter().enumerate().find_map(|(group, events)| {
            events.iter().find(|(event, _)| *event == row.event).map(|&(_, kind)| (group, kind))
        });
        let (group, kind) = known.ok_or_else(|| format!("{table} has an unknown {}", row.event))?;
        let bases = row.bases.bytes().enumerate().filter(|&(_, mark)| mark != b'-');
        let state = row.outs * 8 + bases.map(|(base, _)| 1 << base).sum::<usize>();
        records.push(Record { row, state, group, kind });
    }
    Ok(records)
}

/// Plays and their weights, the commonest first.
#[derive(Default)]
struct Urn<'a>(Vec<(u64, &'a Record)>);

impl<'a> Urn<'a> {
    fn add(&mut self, record: &'a Record, weight: u64) {
        let place = self.0.partition_point(|&(heavier, _)| heavier >= weight);
        self.0.insert(place, (weight, record));
    }

    /// Urns name their plays by place, since pointers would need relocating at every start.
    fn source(&self, plays: &mut Vec<String>) -> String {
        let first = plays.len();
        plays.extend(self.0.iter().map(|(weight, record)| {
            let (kind, to, errors) = (record.kind, record.destinations(), record.row.errors);
            format!("({weight}, Play {{ kind: Kind::{kind}, to: {to:?}, errors: {errors} }})")
        }));
        let total: u64 = self.0.iter().map(|(weight, _)| weight).sum();
        format!("Urn {{ places: {first}..{}, total: {total} }}", plays.len())
    }
}

type Seen = [[u64; RESULTS.len()]; 24];

fn results<'a>(records: &'a [Record], seen: &Seen) -> [[[Urn<'a>; 3]; RESULTS.len()]; 24] {
    let mut urns: [[[Urn; 3]; RESULTS.len()]; 24] = Default::default();
    for record @ &Record { ref row, state, group, kind } in records {
        let sort = if kind == "Bunt" { 2 } else { usize::from(row.errors > 0) };
        urns[state][group][sort].add(record, row.count * PLAY);
        for borrower in record.borrowers() {
            let lent: u64 = lenders(borrower).map(|lender| seen[lender][group]).sum();
            urns[borrower][group][sort].add(record, row.count * PLAY * BORROWED_RESULTS / lent);
        }
    }
    urns
}

fn running(records: &[Record]) -> [[Urn<'_>; RUNNING.len()]; 24] {
    let mut urns: [[Urn; RUNNING.len()]; 24] = Default::default();
    let mut chances = [0; 24];
    records.iter().for_each(|record| chances[record.state] = record.row.plays_from_state);
    for record @ &Record { ref row, state, group, .. } in records {
        let share = |state: usize| row.count * CERTAIN / (chances[state] + BORROWED_CHANCES);
        urns[state][group].add(record, share(state));
        for borrower in record.borrowers() {
            let lent: u64 = lenders(borrower).map(|lender| chances[lender]).sum();
            urns[borrower][group].add(record, share(borrower) * BORROWED_CHANCES / lent);
        }
    }
    urns
}

fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(",\n"))
}

pub fn source() -> Result<String, Box<dyn Error>> {
    let (endings, runs) = (read("transitions", RESULTS)?, read("running_plays", RUNNING)?);
    let mut seen = Seen::default();
    endings.iter().for_each(|record| seen[record.state][record.group] += record.row.count);

    let mut plays = Vec::new();
    let mut source_of = |urns: &[Urn]| array(urns.iter().map(|urn| urn.source(&mut plays)));
    let states = results(&endings, &seen).into_iter().zip(running(&runs));
    let states = array(states.map(|(results, running)| {
        let results = array(results.iter().map(|urns| source_of(urns)));
        format!("State {{ results: {results}, running: {} }}", source_of(&running))
    }));
    let (count, plays) = (plays.len(), array(plays));
    Ok(format!(
        "const CERTAIN: u64 = {CERTAIN};
        pub static SEEN: [[u64; RESULTS]; 24] = {seen:?};
        static STATES: [State; 24] = {states};
        static PLAYS: [(u32, Play); {count}] = {plays};"
    ))
}
