//! The box score, the play-by-play, the odds and the review, as pages for either front end.

use super::choices::figures;
use super::phrases::{self, percent, surname};
use super::rules::{Baseball, Moment};
use super::sport::{Event, Kind, Side};
use crate::engine::page::Page;
use crate::words::text::capitalized;

impl Baseball {
    /// The line score, nine innings at a time so that a long game still fits.
    fn with_line_score(&self, mut page: Page) -> Page {
        let innings: Vec<u32> = (1..=self.game.now.inning).collect();
        for run in innings.chunks(9) {
            let totals: &[&str] = if run.last() == innings.last() { &["R", "H", "E"] } else { &[] };
            let numbers: Vec<String> = run.iter().map(u32::to_string).collect();
            let header = [""].into_iter().chain(numbers.iter().map(String::as_str));
            let rows = Side::BOTH.map(|side| {
                let all = self.game.clubs[side].totals;
                let figures = [all.runs, all.hits, all.errors].map(|figure| figure.to_string());
                let marks = run
                    .iter()
                    .map(|&inning| self.game.inning_mark(side, inning).unwrap_or_default());
                let row = [self.team(side).code.clone()].into_iter().chain(marks);
                row.chain(figures.into_iter().take(totals.len())).collect()
            });
            page = page.table(&header.chain(totals.iter().copied()).collect::<Vec<_>>(), rows);
        }
        page
    }

    pub fn box_score(&self) -> Page {
        let book = &self.book;
        let mut page = self.with_line_score(Page::new("Box score"));
        for side in Side::BOTH {
            let team = self.team(side);
            let row = |name: &String, figures: &[u32]| -> Vec<String> {
                [name.clone()].into_iter().chain(figures.iter().map(u32::to_string)).collect()
            };
            let batters = team.lineup.iter().zip(&book.batters[side]).map(|(batter, it)| {
                let figures = [
                    it.at_bats,
                    it.runs,
                    it.hits,
                    it.batted_in,
                    it.walks,
                    it.strikeouts,
                    it.home_runs,
                    it.steals,
                ];
                row(&batter.name, &figures)
            });
            let pitchers = book.pitchers[side].iter().map(|it| {
                let figures = [it.hits, it.runs, it.walks, it.strikeouts, it.pitches];
                let mut row = row(&team.pitcher(it.member).name, &figures);
                row.insert(1, it.innings());
                row
            });
            page = (page.heading(&team.name))
                .table(&["Batting", "AB", "R", "H", "RBI", "BB", "K", "HR", "SB"], batters)
                .table(&["Pitching", "IP", "H", "R", "BB", "K", "Pitches"], pitchers)
                .text(format!("Left on base: {}.", self.game.clubs[side].totals.left_on_base));
        }
        page
    }

    /// The latest half-inning comes first.
    pub fn play_by_play(&self) -> Page {
        let told = |&place: &usize| !matches!(self.moments[place].event, Event::Pitch(_));
        let places: Vec<usize> = (0..self.moments.len()).filter(told).collect();
        let half = |place: usize| phrases::half(&self.moments[place].before);
        let mut page = Page::new("Play by play");
        for plays in places.chunk_by(|&a, &b| half(a) == half(b)).rev() {
            let lines: Vec<_> = plays.iter().filter_map(|&place| self.commentary(place)).collect();
            if !lines.is_empty() {
                page = page.heading(capitalized(&half(plays[0]))).text(lines.join("\n"));
            }
        }
        if page == Page::new("Play by play") { page.text("No plays yet.") } else { page }
    }

    /// "Red Sox 32% to 71%": what a moment did to a side's chance of winning.
    fn swing_of(&self, moment: &Moment, side: Side) -> String {
        let own = |home: f64| percent(if side == Side::Home { home } else { 1.0 - home });
        format!("{} {} to {}", self.team(side).name, own(moment.chances.0), own(moment.chances.1))
    }

    /// The five plays that moved the game most, in their order.
    pub fn key_plays(&self) -> Page {
        let size = |place: &usize| self.moments[*place].worth(Side::Home).abs();
        let mut places: Vec<usize> = (self.setup.prologue.len()..self.moments.len()).collect();
        places.retain(|place| size(place) > 0.0);
        places.sort_by(|a, b| size(b).total_cmp(&size(a)));
        places.truncate(5);
        places.sort_unstable();
        let page = Page::new("Key plays").text("With what each did to the chance of winning.");
        places.into_iter().fold(page, |page, place| {
            let moment = &self.moments[place];
            let when = capitalized(&phrases::half(&moment.before));
            page.heading(format!("{when}, {}", self.swing_of(moment, self.viewpoint())))
                .text(self.commentary(place).unwrap_or_default())
        })
    }

    /// The player of the game and the turning point, once it has been played out.
    pub fn honours(&self) -> Vec<String> {
        let Some(winner) = self.game.winner.filter(|_| !self.is_forfeit()) else {
            return Vec::new();
        };
        let best = self.stars(winner).into_iter().next();
        let player = best.map(|(name, day)| format!("Player of the game: {name}, {day}."));
        let turning_point = self.turning_point().and_then(|moment| {
            let (play, team) = (moment.play()?, self.team(moment.before.batting));
            let whose =
                match play.ends_at_bat() && !matches!(play.kind, Kind::Error | Kind::HitByPitch) {
                    true => format!("{}'s", surname(&team.batter(moment.batter).name)),
                    false => "the".to_owned(),
                };
            let (deed, when) = (phrases::deed(&play), phrases::half(&moment.before));
            let swing = self.swing_of(moment, self.setup.people.side().unwrap_or(winner));
            Some(format!("Turning point: {whose} {deed}, {when} ({swing})."))
        });
        player.into_iter().chain(turning_point).collect()
    }

    /// The table of choices that the full screen always shows.
    pub fn odds(&self) -> Option<Page> {
        let choices = self.choices(&self.game)?;
        let header: Vec<&str> = [&*choices.heading].into_iter().chain(choices.columns).collect();
        let rows = choices.weighed.into_iter().map(|(key, name, chances)| {
            [format!("{key} {name}")].into_iter().chain(figures(chances)).collect()
        });
        let page = Page::new("Odds for the next pitch").table(&header, rows);
        let others =
            choices.others.iter().map(|(key, name, remark)| (format!("{key} {name}"), remark));
        Some(if others.len() == 0 { page } else { page.terms(others) })
    }
}
