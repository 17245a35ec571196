//! Moves a game on by one decision or one pitch. Watching, playing and simulating all go through it.

use super::day::{Day, fatigue};
use super::luck::{Luck, Rolls};
use super::matchup::Matchup;
use super::playbook;
use super::states::CIRCUMSTANCES;
use super::strategy::{self, Call, Habit, Strategy};
use super::{manager, tactics};
use crate::games::baseball::sport::{
    Aim, Event, Format, Game, Kind, Pitch, Play, Side, Sides, Swing,
};
use crate::games::baseball::teams::{Ending, PAR, Rates, Team};

/// The edge of batting at home, and the handicap of batting away.
const HOME_EDGE: i32 = 21;

/// The real rates with men on are those of worse pitchers, who put more men on. That happens
/// here by itself, so it is taken out of the rates.
const COUNTED_TWICE: i32 = -22;

/// Brings the product of all the other ratios back to the league's rates. Their averages are not
/// quite 1, since good hitters bat more often and bad pitchers face more men.
const LEVEL: Rates = Rates([1002, 1017, 1012, 1004, 1008, 1000, 1023, 1078]);

/// The part of a plate appearance's running plays that falls on one pitch which the catcher
/// receives. Only a ball gets away from him, so those have fewer pitches to fall on.
const STEALS_PER_PITCH: u32 = 560;
const PICKOFFS_PER_PITCH: u32 = 480;
const LOOSE_PER_BALL: u32 = 840;

/// A walk to every batter would never end an inning, so even a stubborn manager stops here.
const MERCY: i32 = 30;

/// How each side chooses. Without strategies, pitches follow the league's odds for the count.
pub type Orders = Option<Sides<Strategy>>;

pub struct Director<'a, W> {
    pub game: Game,
    pub(super) teams: Sides<&'a Team>,
    day: Day,
    luck: Luck,
    /// Kept from pitch to pitch, until a play or a new pitcher changes it.
    matchup: Matchup,
    matchup_is_stale: bool,
    /// Sees each event, and the game as it stood before.
    witness: W,
}

impl<'a, W: FnMut(&Game, &Event)> Director<'a, W> {
    pub fn start(format: Format, teams: Sides<&'a Team>, seed: u64, witness: W) -> Self {
        let day = Day::new(seed);
        Self::resume(day, Game::new(format, day.starters()), teams, seed, witness)
    }

    /// The `day` is that of the `seed`.
    pub fn resume(day: Day, game: Game, teams: Sides<&'a Team>, seed: u64, witness: W) -> Self {
        let (luck, matchup) = (Luck::new(seed), Matchup::new(Rates::AVERAGE));
        Self { game, teams, day, luck, matchup, matchup_is_stale: true, witness }
    }

    pub fn finish(mut self, orders: &Orders) -> Game {
        while self.game.winner.is_none() {
            self.step(orders);
        }
        self.game
    }

    /// One change of pitcher, intentional walk or pitch.
    #[inline]
    pub fn step(&mut self, orders: &Orders) {
        let now = &self.game.now;
        match orders {
            None => match self.managers_call() {
                Some(call) => self.carry_out(call),
                None => self.pitch(None),
            },
            Some(strategies) => {
                let batting = strategies[now.batting].batting;
                match self.call(strategies[now.fielding()].pitching) {
                    Call::Throw(aim) => {
                        let swing = self.swing(batting);
                        self.pitch(Some((aim, swing)));
                    }
                    call => self.carry_out(call),
                }
            }
        }
    }

    /// What the computer manager does before the first pitch to a batter, if anything.
    #[inline]
    pub fn managers_call(&mut self) -> Option<Call> {
        if self.game.at_bat_pitches > 0 || self.game.signal.is_some() {
            return None;
        }
        let fielding = self.game.now.fielding();
        if manager::change(&self.game, self.teams[fielding], &self.day.staffs[fielding]).is_some() {
            return Some(Call::Bullpen);
        }
        // The pitch's own roll is used for nothing else if he is walked, and the last bits
        // hardly bear on it if he is not.
        let (_, roll) = self.rolls().pitch.halves();
        manager::walks_batter(&self.game, roll).then_some(Call::Walk)
    }

    fn call(&mut self, habit: Habit<Call>) -> Call {
        if let Some(aim) = self.game.signal {
            return Call::Throw(aim);
        }
        let now = self.game.now;
        let aim = match habit {
            Habit::Always(Call::Walk) if now.lead(now.batting) < MERCY => return Call::Walk,
            Habit::Always(Call::Bullpen)
                if self.game.may_change_pitcher() && self.reliever().is_some() =>
            {
                return Call::Bullpen;
            }
            Habit::Always(Call::Throw(aim)) => aim,
            Habit::Situational => strategy::good_call(&now).0,
            _ => strategy::computer_aim(&now, self.rolls().plans.halves().0),
        };
        self.managers_call().unwrap_or(Call::Throw(aim))
    }

    fn swing(&mut self, habit: Habit<Swing>) -> Swing {
        let (_, roll) = self.rolls().plans.halves();
        let team = self.teams[self.game.now.batting];
        match habit {
            Habit::Always(swing) if swing != Swing::Steal || self.game.now.stealer().is_some() => {
                swing
            }
            Habit::Situational => strategy::good_swing(&self.game, team).0,
            _ => strategy::computer_swing(&self.game, team, roll),
        }
    }

    /// A call by the fielding side. A pitch meets the computer's swing.
    pub fn carry_out(&mut self, call: Call) {
        match call {
            Call::Throw(aim) => {
                let swing = self.swing(Habit::Computer);
                self.pitch(Some((aim, swing)));
            }
            Call::Walk => self.run(Play::routine(Kind::IntentionalWalk, self.game.now.occupied())),
            Call::Bullpen => {
                if let Some(reliever) = self.reliever() {
                    self.matchup_is_stale = true;
                    self.emit(Event::Reliever(reliever));
                }
            }
        }
    }

    /// A person's swing, at the pitch that was signalled or else at the computer's.
    pub fn offer_at(&mut self, swing: Swing) {
        let (roll, _) = self.rolls().plans.halves();
        let aim = self.game.signal.unwrap_or(strategy::computer_aim(&self.game.now, roll));
        self.pitch(Some((aim, swing)));
    }

    fn reliever(&self) -> Option<u8> {
        manager::next_reliever(&self.game, &self.day.staffs[self.game.now.fielding()])
    }

    #[inline]
    fn rolls(&mut self) -> Rolls {
        self.luck.of(self.game.deliveries)
    }

    #[inline]
    pub(super) fn matchup(&self) -> Matchup {
        let now = &self.game.now;
        let outing = self.game.outing();
        let batter = self.teams[now.batting].batter(self.game.batter().slot);
        let pitcher = self.teams[now.fielding()].pitcher(outing.pitcher);
        let edge = self.day.staffs[now.fielding()].form(outing.pitcher)
            + self.day.lineups[now.batting]
            + fatigue(outing.pitches - self.game.at_bat_pitches, pitcher.stamina)
            + if now.occupied() == 0 { 0 } else { COUNTED_TWICE }
            + if now.batting == Side::Home { HOME_EDGE } else { -HOME_EDGE };
        let today = Rates::edge(edge).scaled(Ending::HomeRun, self.day.carry);
        let state = CIRCUMSTANCES[now.state()];
        Matchup::new(Rates::product([batter.rates, pitcher.rates, today, state, LEVEL]))
    }

    // Inlined so that a game without choices pays nothing for them: a tenth of its instructions.
    #[inline(always)]
    fn pitch(&mut self, choices: Option<(Aim, Swing)>) {
        let rolls = self.rolls();
        if std::mem::take(&mut self.matchup_is_stale) {
            self.matchup = self.matchup();
        }
        let (count, strikes) = (self.game.now.count(), self.game.now.strikes);
        let mut pitch = match choices {
            None => self.matchup.pitch(count, self.matchup.league_pitches(count), rolls.pitch),
            Some((aim, swing)) => {
                self.emit(Event::Choices(aim, swing));
                self.matchup.pitch(count, &tactics::pitch_odds(aim, swing), rolls.pitch)
            }
        };
        if matches!((choices, pitch, strikes), (Some((_, Swing::Bunt)), Pitch::Foul, 2)) {
            pitch = Pitch::SwingingStrike;
        }
        self.emit(Event::Pitch(pitch));

        let ending = match pitch {
            Pitch::InPlay => Some(match choices {
                None => self.matchup.contact(count, [PAR; 6], rolls.result),
                Some((_, Swing::Bunt)) => Kind::Bunt,
                Some((aim, swing)) => {
                    self.matchup.contact(count, tactics::contact_quality(aim, swing), rolls.result)
                }
            }),
            Pitch::HitBatter => Some(Kind::HitByPitch),
            _ if self.game.now.balls == 4 => Some(Kind::Walk),
            _ if self.game.now.strikes == 3 => Some(Kind::Strikeout),
            _ => None,
        };
        let last_out = self.game.now.outs == 2;
        if let Some(kind) = ending {
            self.end_at_bat(kind, choices.is_some(), rolls);
        }
        match (choices, ending) {
            (Some((aim, Swing::Steal)), None) => self.steal(aim, rolls),
            (Some((aim, Swing::Steal)), Some(Kind::Strikeout)) if !last_out => {
                self.steal(aim, rolls)
            }
            (_, None) if pitch != Pitch::Foul => {
                self.between_pitches(pitch, choices.is_some(), rolls)
            }
            _ => {}
        }
    }

    /// Where choices are made, nobody bunts or runs unbidden.
    #[inline]
    fn end_at_bat(&mut self, kind: Kind, chosen: bool, rolls: Rolls) {
        let now = &self.game.now;
        let play = match kind {
            Kind::Strikeout | Kind::Walk if chosen => Play::routine(kind, now.occupied()),
            Kind::Bunt => {
                let batter = self.teams[now.batting].batter(self.game.batter().slot);
                match rolls.result.within(tactics::bunt_hit_chance(batter)) {
                    true => Play::routine(Kind::Single, now.occupied()),
                    false => playbook::bunt(now.state(), rolls.advance),
                }
            }
            _ => {
                let bunts = if chosen { 0 } else { manager::bunting(&self.game) };
                let errors = self.teams[now.fielding()].errors;
                playbook::finish(now.state(), kind, errors, bunts, rolls.advance)
            }
        };
        self.run(play);
    }

    fn steal(&mut self, aim: Aim, rolls: Rolls) {
        let now = &self.game.now;
        if let Some(base) = now.stealer()
            && let Some(runner) = now.bases[base - 1]
        {
            let chance = tactics::steal_chance(self.teams[now.batting].batter(runner.slot), aim);
            self.run(tactics::steal(now, base, chance, rolls.result));
        }
    }

    #[inline]
    fn between_pitches(&mut self, pitch: Pitch, chosen: bool, rolls: Rolls) {
        let now = &self.game.now;
        let lead_runner = now.stealer().map_or(now.bases[2], |base| now.bases[base - 1]);
        let Some(runner) = lead_runner else { return };
        let runner = self.teams[now.batting].batter(runner.slot);
        let steals = if !chosen && manager::lets_runners_go(now) { STEALS_PER_PITCH } else { 0 };
        let tilts = [
            steals * runner.steals / PAR,
            steals * runner.caught / PAR,
            if pitch == Pitch::Ball { LOOSE_PER_BALL } else { 0 },
            PICKOFFS_PER_PITCH,
            if !chosen && manager::ignores_runner(now) { 20 * PAR } else { 0 },
        ];
        if let Some(play) = playbook::running(now.state(), tilts, rolls.result, rolls.advance) {
            self.run(play);
        }
    }

    #[inline]
    fn run(&mut self, play: Play) {
        self.matchup_is_stale = true;
        self.emit(Event::Play(play.settled(&self.game.now)));
    }

    #[inline(always)]
    fn emit(&mut self, event: Event) {
        (self.witness)(&self.game, &event);
        self.game.apply(&event);
    }
}
