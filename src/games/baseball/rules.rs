//! The game as a set-up, moves and events.

use serde::{Deserialize, Serialize};

use super::model::{self, Call, Day, Director, Orders};
use super::outlook::Outlook;
use super::scorebook::Scorebook;
use super::sport::{Aim, Event, Format, Game, Side, Sides, Situation, Swing};
use super::teams::Team;
use crate::engine::rules::{Outcome, Refusal, Rules, Verdict};

/// Enough for nine innings.
const USUAL_EVENTS: usize = 768;

/// Who is at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum People {
    Watching,
    Away,
    Home,
    Both,
}

impl People {
    /// The side of a person who plays the computer.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Away => Some(Side::Away),
            Self::Home => Some(Side::Home),
            Self::Watching | Self::Both => None,
        }
    }

    /// `None` when the game is over or only watched.
    pub fn role(self, game: &Game) -> Option<Role> {
        let batting = match self {
            Self::Watching => return None,
            Self::Both => game.signal.is_some(),
            person => person.side() == Some(game.now.batting),
        };
        game.winner.is_none().then_some(if batting { Role::Batting } else { Role::Pitching })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// The [`model::VERSION`] that dealt it.
    pub model: u8,
    pub format: Format,
    pub people: People,
    /// Boxed, since they are large and a set-up is often moved.
    pub teams: Box<Sides<Team>>,
    pub starters: Sides<u8>,
    /// For a daily situation: its day, and the game up to the point where the player takes over.
    pub daily: Option<i32>,
    pub prologue: Vec<Event>,
}

impl Setup {
    pub fn new(seed: u64, teams: Sides<Team>, format: Format, people: People) -> Self {
        let (model, starters) = (model::VERSION, Day::new(seed).starters());
        let teams = Box::new(teams);
        Self { seed, model, format, people, teams, starters, daily: None, prologue: Vec::new() }
    }
}

/// How far the game plays on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    Pitch,
    Batter,
    Half,
    Inning,
    Tension,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Swing(Swing),
    Call(Call),
    /// The computer chooses for everyone.
    PlayOn(Until),
    GiveUp,
}

/// What the game is waiting for a person to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Batting,
    Pitching,
}

impl Role {
    pub fn side(self, now: &Situation) -> Side {
        if self == Self::Batting { now.batting } else { now.fielding() }
    }
}

/// An event with its circumstances.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub event: Event,
    pub before: Situation,
    /// Places in the batting order and on the staff.
    pub batter: u8,
    pub pitcher: u8,
    /// What the two chose for the latest pitch, in `play` mode.
    pub choices: Option<(Aim, Swing)>,
    /// The home side's chance of winning, before and after.
    pub chances: (f64, f64),
    /// It made the third out or ended the game.
    pub ends_half: bool,
}

pub struct Baseball {
    pub setup: Setup,
    pub game: Game,
    /// One for each event, the prologue's included.
    pub moments: Vec<Moment>,
    pub book: Scorebook,
    pub outlook: Outlook,
    day: Day,
}

impl Baseball {
    pub fn team(&self, side: Side) -> &Team {
        &self.setup.teams[side]
    }

    pub fn home_chance(&self) -> f64 {
        self.outlook.home_chance(&self.game)
    }

    pub fn is_forfeit(&self) -> bool {
        self.moments.last().is_some_and(|last| matches!(last.event, Event::Forfeit(_)))
    }

    pub fn role(&self) -> Option<Role> {
        self.setup.people.role(&self.game)
    }

    /// The side whose choice it is.
    pub fn chooser(&self) -> Option<Side> {
        self.role().map(|role| role.side(&self.game.now))
    }

    /// The member of the staff who would answer a call to the bullpen in `game`.
    pub fn next_reliever(&self, game: &Game) -> Option<u8> {
        model::next_reliever(game, &self.day.staffs[game.now.fielding()])
    }

    /// A director to take `game` on from where it stands.
    pub fn director<W: FnMut(&Game, &Event)>(&self, game: &Game, witness: W) -> Director<'_, W> {
        let Setup { seed, teams, .. } = &self.setup;
        Director::resume(self.day, game.clone(), teams.each_ref(), *seed, witness)
    }

    /// Why the move would be refused.
    pub fn objection(&self, action: Move) -> Option<&'static str> {
        Some(match (action, self.role()) {
            (Move::Swing(_) | Move::Call(_), None) => "This game is only watched.",
            (Move::Swing(_), Some(Role::Pitching)) => "It is the pitcher's turn to choose.",
            (Move::Call(_), Some(Role::Batting)) => "It is the batter's turn to choose.",
            (Move::Swing(Swing::Steal), _) if self.game.now.stealer().is_none() => {
                "A steal needs a runner on first or second with the next base open."
            }
            (Move::Call(Call::Bullpen), _) if !self.game.may_change_pitcher() => {
                "A pitcher must face three batters or finish an inning."
            }
            (Move::Call(Call::Bullpen), _) if self.next_reliever(&self.game).is_none() => {
                "Nobody is left in the bullpen."
            }
            _ => return None,
        })
    }

    fn has_reached(&self, until: Until, game: &Game) -> bool {
        let start = &self.game;
        let batters =
            |game: &Game| Sides::from_fn(|side| game.clubs[side].totals.plate_appearances);
        let new_inning = game.now.inning != start.now.inning;
        let new_half = new_inning || game.now.batting != start.now.batting;
        let new_batter = new_half || batters(game) != batters(start);
        match until {
            _ if game.winner.is_some() => true,
            Until::Pitch => true,
            Until::Batter => new_batter,
            Until::Half => new_half,
            Until::Inning => new_inning,
            // A rout has no tense moment, and one key should not play a whole game away.
            Until::Tension if game.now.innings_left() == 0 && start.now.innings_left() > 0 => true,
            Until::Tension => new_batter && game.at_bat_pitches == 0 && self.outlook.is_tense(game),
            Until::End => false,
        }
    }
}

impl Rules for Baseball {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let mut baseball = Self {
            setup: setup.clone(),
            game: Game::new(setup.format, setup.starters),
            moments: Vec::with_capacity(USUAL_EVENTS),
            book: Scorebook::new(setup.starters, &[]),
            outlook: Outlook::new(setup.format, setup.teams.each_ref(), setup.starters),
            day: Day::new(setup.seed),
        };
        setup.prologue.iter().for_each(|event| baseball.apply(event));
        baseball
    }

    fn judge(&self, action: &Move) -> Result<Vec<Event>, Refusal> {
        if let Some(reason) = self.objection(*action) {
            return Err(Refusal::new(reason));
        }
        let (people, mut events) = (self.setup.people, Vec::new());
        let mut director = self.director(&self.game, |_, event| events.push(*event));
        let orders: Orders = (people != People::Watching).then(Sides::default);
        let mut play_on = |until| {
            director.step(&orders);
            while !self.has_reached(until, &director.game) {
                director.step(&orders);
            }
        };
        match (*action, self.chooser()) {
            (Move::GiveUp, Some(side)) => return Ok(vec![Event::Forfeit(side)]),
            (Move::GiveUp, None) => play_on(Until::End),
            (Move::PlayOn(until), _) => play_on(until),
            (Move::Call(Call::Throw(aim)), _) if people == People::Both => {
                return Ok(vec![Event::Signal(aim)]);
            }
            (Move::Call(call), _) => director.carry_out(call),
            (Move::Swing(swing), _) => director.offer_at(swing),
        }
        // The computer manages at once, so that a person never waits, and sees whom he faces.
        while director.game.winner.is_none()
            && people.side() == Some(director.game.now.batting)
            && let Some(call) = director.managers_call()
        {
            director.carry_out(call);
        }
        Ok(events)
    }

    fn apply(&mut self, event: &Event) {
        let last = self.moments.last();
        let (before, batter) = (self.game.now, self.game.batter());
        let chance = last.map_or_else(|| self.home_chance(), |last| last.chances.1);
        let choices = match *event {
            Event::Choices(aim, swing) => Some((aim, swing)),
            _ => last.and_then(|last| last.choices),
        };
        self.game.apply(event);
        let counts = matches!(event, Event::Play(_) | Event::Forfeit(_));
        let moment = Moment {
            event: *event,
            before,
            batter: batter.slot,
            pitcher: batter.pitcher,
            choices,
            chances: (chance, if counts { self.home_chance() } else { chance }),
            ends_half: self.game.winner.is_some() || self.game.now.batting != before.batting,
        };
        self.book.enter(&moment);
        self.moments.push(moment);
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, side) = (self.game.winner?, self.setup.people.side());
        let verdict = match side {
            Some(side) if side == winner => Verdict::Won,
            Some(_) => Verdict::Lost,
            None => Verdict::Neutral,
        };
        Some(Outcome { verdict, score: self.game.now.score[side.unwrap_or(winner)] })
    }

    fn give_up() -> Move {
        Move::GiveUp
    }

    fn automatic_move(&self) -> Option<Move> {
        (self.setup.people == People::Watching).then_some(Move::PlayOn(Until::Pitch))
    }
}
