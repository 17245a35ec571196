//! The players' figures and the story of the game, read from its moments.

use super::rules::{Baseball, Moment};
use super::sport::{Event, HOME, Kind, Play, Runner, Side, Sides};

const RUNS_A_WIN: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BattingLine {
    pub at_bats: u32,
    pub runs: u32,
    pub hits: u32,
    pub batted_in: u32,
    pub walks: u32,
    pub strikeouts: u32,
    pub home_runs: u32,
    pub steals: u32,
    /// Win probability added.
    pub worth: f64,
}

impl BattingLine {
    /// Beyond an average batter's, by rough linear weights.
    fn runs_made(&self) -> f64 {
        let [outs, hits, homers, walks, batted_in] =
            [self.at_bats - self.hits, self.hits, self.home_runs, self.walks, self.batted_in]
                .map(f64::from);
        0.5 * hits + 0.7 * homers + 0.3 * walks + 0.2 * batted_in - 0.3 * outs
    }

    /// "2 for 4, 1 HR, 3 RBI".
    fn summary(&self) -> String {
        let extras = [(self.home_runs, "HR"), (self.batted_in, "RBI"), (self.walks, "BB")];
        let extras = extras.iter().filter(|(count, _)| *count > 0).take(2);
        let extras: String = extras.map(|(count, what)| format!(", {count} {what}")).collect();
        format!("{} for {}{extras}", self.hits, self.at_bats)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PitchingLine {
    pub member: u8,
    pub outs: u32,
    pub hits: u32,
    pub runs: u32,
    pub walks: u32,
    pub strikeouts: u32,
    pub pitches: u32,
    pub worth: f64,
}

impl PitchingLine {
    fn fresh(member: u8) -> Self {
        Self { member, ..Self::default() }
    }

    /// As box scores write it: 5.2 is five innings and two outs.
    pub fn innings(&self) -> String {
        format!("{}.{}", self.outs / 3, self.outs % 3)
    }

    /// An average pitcher allows half a run an inning.
    fn runs_saved(&self) -> f64 {
        f64::from(self.outs) / 6.0 - f64::from(self.runs)
    }

    fn summary(&self) -> String {
        format!("{} IP, {} R, {} K", self.innings(), self.runs, self.strikeouts)
    }
}

#[derive(Clone)]
pub struct Scorebook {
    pub batters: Sides<[BattingLine; 9]>,
    /// In the order in which they pitched.
    pub pitchers: Sides<Vec<PitchingLine>>,
}

impl Moment {
    pub fn play(&self) -> Option<Play> {
        match self.event {
            Event::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn is_home_run(&self) -> bool {
        self.play().is_some_and(|play| play.kind == Kind::HomeRun)
    }

    /// The batter, and the runners on first, second and third: the order of [`Play::to`].
    pub fn runners(&self) -> [Option<Runner>; 4] {
        let [first, second, third] = self.before.bases;
        [Some(Runner { slot: self.batter, pitcher: self.pitcher }), first, second, third]
    }

    /// The win probability that it brought `side`.
    pub fn worth(&self, side: Side) -> f64 {
        (self.chances.1 - self.chances.0) * if side == Side::Home { 1.0 } else { -1.0 }
    }
}

impl Scorebook {
    pub fn new(starters: Sides<u8>, moments: &[Moment]) -> Self {
        let pitchers = Sides::from_fn(|side| vec![PitchingLine::fresh(starters[side])]);
        let mut book = Self { batters: Sides::default(), pitchers };
        moments.iter().for_each(|moment| book.enter(moment));
        book
    }

    pub fn enter(&mut self, moment: &Moment) {
        let fielding = moment.before.fielding();
        match moment.event {
            Event::Reliever(member) => self.pitchers[fielding].push(PitchingLine::fresh(member)),
            Event::Pitch(_) => self.charge(fielding, moment.pitcher, |line| line.pitches += 1),
            Event::Play(play) => self.score(moment, &play),
            _ => {}
        }
    }

    fn charge(&mut self, side: Side, member: u8, enter: impl FnOnce(&mut PitchingLine)) {
        self.pitchers[side].iter_mut().find(|line| line.member == member).map(enter);
    }

    fn score(&mut self, moment: &Moment, play: &Play) {
        let (batting, fielding) = (moment.before.batting, moment.before.fielding());
        for (from, runner) in moment.runners().into_iter().enumerate() {
            let Some(runner) = runner else { continue };
            let scored = u32::from(play.to[from] == Some(HOME));
            let line = &mut self.batters[batting][usize::from(runner.slot)];
            line.runs += scored;
            line.steals += u32::from(from > 0 && play.stolen_from(from));
            self.charge(fielding, runner.pitcher, |line| line.runs += scored);
        }
        let [hit, walk, strikeout] =
            [play.kind.bases() > 0, play.kind.is_walk(), play.kind == Kind::Strikeout]
                .map(u32::from);
        self.charge(fielding, moment.pitcher, |line| {
            line.outs += u32::from(play.outs());
            line.hits += hit;
            line.walks += walk;
            line.strikeouts += strikeout;
            line.worth += moment.worth(fielding);
        });
        if play.ends_at_bat() {
            let free_pass = play.kind.is_walk() || play.kind == Kind::HitByPitch;
            let line = &mut self.batters[batting][usize::from(moment.batter)];
            line.at_bats += u32::from(!free_pass && !play.is_sacrifice());
            line.hits += hit;
            line.walks += walk;
            line.strikeouts += strikeout;
            line.home_runs += u32::from(play.kind == Kind::HomeRun);
            line.batted_in += batted_in(play);
            line.worth += moment.worth(batting);
        }
    }
}

/// No run is batted in on a strikeout or a ground-ball double play, and with an error only the
/// man from third is taken to have scored without it.
fn batted_in(play: &Play) -> u32 {
    match play.kind {
        Kind::Strikeout | Kind::Error => 0,
        Kind::Grounder if play.outs() > 1 => 0,
        _ if play.errors > 0 => u32::from(play.to[3] == Some(HOME)),
        _ => play.runs(),
    }
}

impl Baseball {
    /// The play that did most for the winners, since play began.
    pub fn turning_point(&self) -> Option<&Moment> {
        let winner = self.game.winner?;
        let plays =
            self.moments[self.setup.prologue.len()..].iter().filter(|it| it.play().is_some());
        plays.max_by(|a, b| a.worth(winner).total_cmp(&b.worth(winner)))
    }

    /// A side's players with their days, the best first. Win probability alone would honour the
    /// closer of every narrow win, so runs made and saved count too.
    pub fn stars(&self, side: Side) -> Vec<(&str, String)> {
        let (book, team) = (&self.book, self.team(side));
        let merit = |worth: f64, runs: f64| worth + runs / RUNS_A_WIN;
        let batters = team.lineup.iter().zip(&book.batters[side]).map(|(batter, line)| {
            (merit(line.worth, line.runs_made()), &batter.name, line.summary())
        });
        let pitchers = book.pitchers[side].iter().map(|line| {
            (merit(line.worth, line.runs_saved()), &team.pitcher(line.member).name, line.summary())
        });
        let mut players: Vec<_> = batters.chain(pitchers).collect();
        players.sort_by(|a, b| b.0.total_cmp(&a.0));
        players.into_iter().map(|(_, name, day)| (name.as_str(), day)).collect()
    }
}
