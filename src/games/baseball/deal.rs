//! The options, and a game from them.

use super::daily;
use super::rules::{Baseball, People, Setup};
use super::sport::{Format, Sides};
use super::teams::{Definition, League, Team};
use crate::engine::deal::{DealError, Request, Source};
use crate::engine::game::Deal;
use crate::engine::options::{Definitions, Kind, OptionSpec, Options};

pub const MOST_INNINGS: u32 = 30;

const fn team(key: &'static str, about: &'static str, default: &'static str) -> OptionSpec {
    OptionSpec::new(key, about, Kind::Text { default, suggestions: team_names })
}

fn team_names() -> Vec<String> {
    let mut names = League::real_names();
    names.sort_unstable();
    names.into_iter().map(str::to_owned).collect()
}

const AWAY: OptionSpec =
    team("away", "The visitors, by nickname, city or code", "Yankees").remembered();
const HOME: OptionSpec =
    team("home", "The home team, by nickname, city or code", "Red Sox").remembered();
const SIDE: OptionSpec = OptionSpec::new(
    "side",
    "The team that you play; both is two people at one keyboard",
    Kind::Choice(&["home", "away", "both"]),
)
.only_in(&["play"]);
const INNINGS: OptionSpec = OptionSpec::new(
    "innings",
    "The length of a game, such as 3, 6 or 9",
    Kind::Number { least: 1, most: MOST_INNINGS, default: Some(9) },
);
const AUTOMATIC_RUNNER: OptionSpec = OptionSpec::new(
    "automatic_runner",
    "Start extra innings with a runner on second",
    Kind::Switch { default: true },
);
pub const OPTIONS: &[OptionSpec] = &[AWAY, HOME, SIDE, INNINGS, AUTOMATIC_RUNNER];

const fn rating(key: &'static str, about: &'static str) -> OptionSpec {
    OptionSpec::new(key, about, Kind::Number { least: 25, most: 200, default: Some(100) })
}

const LIKE: OptionSpec = team("like", "A real team to start from, in place of the average one", "");
const BATTING: OptionSpec = rating("batting", "How well it hits, in percent");
const POWER: OptionSpec = rating("power", "Its home runs, in percent");
const SPEED: OptionSpec = rating("speed", "Its stolen bases, in percent");
const PITCHING: OptionSpec = rating("pitching", "How well it pitches, in percent");
const LINEUP: OptionSpec =
    OptionSpec::new("lineup", "Names for its nine batters, in order", Kind::Texts);
const ROTATION: OptionSpec =
    OptionSpec::new("rotation", "Names for its five starters, the best first", Kind::Texts);
const BULLPEN: OptionSpec =
    OptionSpec::new("bullpen", "Names for its eight relievers, the best first", Kind::Texts);
pub const TEAMS: Definitions = Definitions {
    key: "teams",
    fields: &[LIKE, BATTING, POWER, SPEED, PITCHING, LINEUP, ROTATION, BULLPEN],
};

/// The team of that name, with those that `options` define. A note says if it was made up.
pub fn find_team(
    options: &Options,
    name: &str,
    notes: &mut Vec<String>,
) -> Result<Team, DealError> {
    find_in(&league(options), name, notes)
}

fn league(options: &Options) -> League {
    let defined = options.definitions.iter().map(|(name, fields)| {
        let percent = |spec| fields.number(spec).unwrap_or(100);
        let definition = Definition {
            like: Some(fields.text(&LIKE)).filter(|like| !like.is_empty()),
            batting: percent(&BATTING),
            power: percent(&POWER),
            speed: percent(&SPEED),
            pitching: percent(&PITCHING),
            lineup: fields.texts(&LINEUP),
            rotation: fields.texts(&ROTATION),
            bullpen: fields.texts(&BULLPEN),
        };
        (name.clone(), definition)
    });
    League { defined: defined.collect() }
}

fn find_in(league: &League, name: &str, notes: &mut Vec<String>) -> Result<Team, DealError> {
    let found = league.find(name);
    let (team, notice) = found.map_err(|error| DealError::BadRequest(format!("{error}.")))?;
    notes.extend(notice.filter(|notice| !notes.contains(notice)));
    Ok(team)
}

/// Nine innings, with the automatic runner if `options` have it.
pub fn regulation(options: &Options) -> Format {
    Format { automatic_runner: options.switch(&AUTOMATIC_RUNNER), ..Format::default() }
}

impl Deal for Baseball {
    fn deal(request: &mut Request) -> Result<Setup, DealError> {
        if let Source::Daily(day) = request.source {
            return Ok(daily::situation(day));
        }
        let (options, league) = (request.options, league(request.options));
        // A fault in a team of the player's own should show before that team is picked.
        for name in options.definitions.keys() {
            find_in(&league, name, &mut Vec::new())?;
        }
        let usual = |spec| find_in(&league, &Options::default().text(spec), &mut Vec::new());
        let mut team = |spec| find_in(&league, &options.text(spec), &mut request.notes);
        let mut teams = Sides { away: team(&AWAY)?, home: team(&HOME)? };
        // `--away "Red Sox"` alone means the usual match in the other park.
        match (teams.away == teams.home, options.is_set(&AWAY), options.is_set(&HOME)) {
            (true, true, false) => teams.home = usual(&AWAY)?,
            (true, false, true) => teams.away = usual(&HOME)?,
            _ => {}
        }
        let people = match (request.mode, options.text(&SIDE).as_str()) {
            ("classic", _) => People::Watching,
            (_, "away") => People::Away,
            (_, "both") => People::Both,
            _ => People::Home,
        };
        let format =
            Format { innings: options.number(&INNINGS).unwrap_or(9), ..regulation(options) };
        Ok(Setup::new(request.seed, teams, format, people))
    }
}
