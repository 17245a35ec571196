//! Any number of games from one seed. Each is known by its number, so threads can share them out.

use serde::Serialize;

use super::model::{Director, Strategy};
use super::sport::{Event, Format, Game, Side, Sides, Totals};
use super::teams::{League, Team};
use crate::engine::dice::Dice;

const PAIRING_STREAM: u64 = 2;

/// Keeps the games of neighbouring seeds apart. Game 0 is the seed's own.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Schedule {
    seed: u64,
    format: Format,
    named: Sides<Option<Team>>,
    /// The real teams that were not named.
    others: Vec<Team>,
    strategy: Option<Strategy>,
}

pub struct Played<'a> {
    pub teams: Sides<&'a Team>,
    pub game: Game,
    /// The side that followed the strategy.
    pub challenger: Side,
}

impl Schedule {
    /// A side with no team named gets a random one in each game. A strategy plays the computer
    /// by the rules of `play` mode, away in the first game, at home in the second, and so on.
    pub fn new(
        seed: u64,
        named: Sides<Option<Team>>,
        format: Format,
        strategy: Option<Strategy>,
    ) -> Self {
        let taken: Vec<_> = named.away.iter().chain(&named.home).map(|team| &team.name).collect();
        let mut others = if taken.len() < 2 { League::real_teams() } else { Vec::new() };
        others.retain(|team| !taken.contains(&&team.name));
        Self { seed, format, named, others, strategy }
    }

    pub fn play(&self, number: u64) -> Played<'_> {
        self.watch(number, |_, _| {})
    }

    pub fn watch(&self, number: u64, witness: impl FnMut(&Game, &Event)) -> Played<'_> {
        let seed = self.seed.wrapping_add(number.wrapping_mul(STRIDE));
        let teams = self.pairing(seed);
        let challenger = Side::BOTH[(number % 2) as usize];
        let orders = self.strategy.map(|strategy| {
            Sides::from_fn(|side| if side == challenger { strategy } else { Strategy::default() })
        });
        let game = Director::start(self.format, teams, seed, witness).finish(&orders);
        Played { teams, game, challenger }
    }

    fn pairing(&self, seed: u64) -> Sides<&Team> {
        let drawn = two_of(self.others.len(), &mut Dice::new(seed, PAIRING_STREAM));
        Sides::from_fn(|side| {
            self.named[side].as_ref().unwrap_or_else(|| &self.others[drawn[side]])
        })
    }
}

/// Two different places among `count`.
pub fn two_of(count: usize, dice: &mut Dice) -> Sides<usize> {
    let (away, home) = (dice.below(count), dice.below(count.saturating_sub(1)));
    Sides { away, home: home + usize::from(home >= away) }
}

impl Played<'_> {
    /// What `simulate --json` prints.
    pub fn record(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a> {
            team: &'a str,
            innings: &'a [u32],
            #[serde(flatten)]
            totals: &'a Totals,
        }
        Sides::from_fn(|side| {
            let club = &self.game.clubs[side];
            Record { team: &self.teams[side].name, innings: &club.innings, totals: &club.totals }
        })
    }
}
