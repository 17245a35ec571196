//! The players' figures and the story of the game, read from its moments.

use super::rules::{Baseball, Moment};
use super::sport::{Event, HOME, Kind, Play, Runner, Side, Sides};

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
    /// As box scores write it: 5.2 is five innings and two outs.
    pub fn innings(&self) -> String {
        format!("{}.{}", self.outs / 3, self.outs % 3)
    }
}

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
        let fresh = |member| PitchingLine { member, ..PitchingLine::default() };
        let pitchers = Sides::from_fn(|side| vec![fresh(starters[side])]);
        let mut book = Self { batters: Sides::default(), pitchers };
        for moment in moments {
            let fielding = moment.before.fielding();
            match moment.event {
                Event::Reliever(member) => book.pitchers[fielding].push(fresh(member)),
                Event::Pitch(_) => book.charge(fielding, moment.pitcher, |line| line.pitches += 1),
                Event::Play(play) => book.score(moment, &play),
                _ => {}
            }
        }
        book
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
    pub fn scorebook(&self) -> Scorebook {
        Scorebook::new(self.setup.starters, &self.moments)
    }

    /// The place among the moments of the play that did most for the winners, since play began.
    pub fn turning_point(&self) -> Option<usize> {
        let winner = self.game.winner?;
        let worth = |&place: &usize| self.moments[place].worth(winner);
        let plays = (self.setup.prologue.len()..self.moments.len())
            .filter(|&place| self.moments[place].play().is_some());
        plays.max_by(|a, b| worth(a).total_cmp(&worth(b))).filter(|best| worth(best) > 0.0)
    }

    /// The winner who added most win probability: his name and his day.
    pub fn player_of_the_game(&self) -> Option<(&str, String)> {
        let winner = self.game.winner?;
        let (book, team) = (self.scorebook(), self.team(winner));
        let batters = team.lineup.iter().zip(&book.batters[winner]).map(|(batter, line)| {
            let extras = [(line.home_runs, "HR"), (line.batted_in, "RBI"), (line.walks, "BB")];
            let extras = extras.iter().filter(|(count, _)| *count > 0);
            let extras: String = extras.map(|(count, what)| format!(", {count} {what}")).collect();
            (line.worth, &batter.name, format!("{} for {}{extras}", line.hits, line.at_bats))
        });
        let pitchers = book.pitchers[winner].iter().map(|line| {
            let day = format!("{} IP, {} R, {} K", line.innings(), line.runs, line.strikeouts);
            (line.worth, &team.pitcher(line.member).name, day)
        });
        let (worth, name, day) = batters.chain(pitchers).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (worth > 0.0).then_some((name, day))
    }
}
