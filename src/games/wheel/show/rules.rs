//! The state of a show, and how events change it. [`super::judge`] decides what the events are.

use serde::{Deserialize, Serialize};

use super::computer::{self, Sight};
use super::letters::is_vowel;
use super::seats::Seat;
use super::wedges::{VOWEL_PRICE, Wedge};
use crate::engine::dice::Dice;
use crate::engine::rules::{Outcome, Refusal, Rules, Verdict};
use crate::words::alphabet::Alphabet;
use crate::words::mask::{Known, Secret};

pub const ROUNDS: usize = 3;
/// The rounds, a tie-break and the bonus round.
pub const PUZZLES: usize = ROUNDS + 2;
pub const BONUS_TRIES: usize = 3;
const BONUS_CONSONANTS: usize = 3;
const BONUS_VOWELS: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub seats: Vec<Seat>,
    pub puzzles: [Puzzle; PUZZLES],
    pub alphabet: Alphabet,
    /// Every key that a puzzle could have, the commonest first.
    pub letters: String,
    /// The built-in list that all the puzzles are from, for a challenge code.
    pub list: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub secret: Secret,
    /// The entries that would make the same empty board, in alphabetical order.
    pub alike: Vec<String>,
    /// Somebody chose it, so that it could be anything, whatever the list has.
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Spin,
    /// Calls a consonant, buys a vowel or picks for the bonus round, as the phase has it.
    Letter(char),
    Solve(String),
    /// On to the next puzzle.
    Next,
    /// Leaves the bonus puzzle unsolved.
    Pass,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// From 0.
    Round(usize),
    TieBreak,
    Bonus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `players` are in the order of their turns.
    Begun {
        stage: Stage,
        players: Vec<usize>,
    },
    Spun {
        seat: usize,
        place: usize,
        wedge: Wedge,
    },
    Called {
        seat: usize,
        key: char,
        copies: usize,
        won: u32,
    },
    Bought {
        seat: usize,
        key: char,
        copies: usize,
        paid: u32,
    },
    NotIt {
        seat: usize,
        attempt: String,
    },
    Solved {
        seat: usize,
        banked: u32,
    },
    TurnPassed,
    Picked(char),
    /// The bonus round turns these letters over together.
    Revealed(String),
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Spin, buy or solve.
    Choose,
    /// Call a consonant, for this much a copy.
    Call(u32),
    /// The puzzle is solved, and the next has not begun.
    Interval,
    Pick,
    Try,
    Over,
}

/// The money, the turn and the wheel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// What each seat has won in this round.
    pub purses: Vec<u32>,
    pub banks: Vec<u32>,
    /// The seats that play this puzzle, from the one whose turn it is.
    pub queue: Vec<usize>,
    /// The wedge at the pointer.
    pub place: usize,
}

impl Standings {
    pub fn turn(&self) -> usize {
        self.queue.first().copied().unwrap_or(0)
    }

    pub fn leaders(&self) -> Vec<usize> {
        let most = self.banks.iter().max();
        (0..self.banks.len()).filter(|&seat| self.banks.get(seat) == most).collect()
    }
}

/// What has become of the current puzzle.
#[derive(Clone, Debug, Default)]
pub struct Board {
    pub tried: Vec<char>,
    /// Picked for the bonus round, and not yet turned over.
    pub picks: Vec<char>,
    pub wrong_solves: Vec<String>,
    pub is_solved: bool,
}

#[derive(Clone, Debug)]
pub struct Show {
    setup: Setup,
    stage: Stage,
    phase: Phase,
    standings: Standings,
    board: Board,
    event_count: u64,
}

/// What dice are rolled for. Each has its own streams, so that none can foresee another.
#[derive(Clone, Copy)]
pub enum Roll {
    Spin,
    Computer,
    Familiarity,
}

impl Show {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn puzzle_number(&self) -> usize {
        match self.stage {
            Stage::Round(round) => round.min(ROUNDS - 1),
            Stage::TieBreak => ROUNDS,
            Stage::Bonus => ROUNDS + 1,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.setup.puzzles[self.puzzle_number()]
    }

    pub fn secret(&self) -> &Secret {
        &self.puzzle().secret
    }

    /// Whoever has the turn.
    pub fn player(&self) -> &Seat {
        &self.setup.seats[self.standings.turn()]
    }

    pub fn purse(&self) -> u32 {
        self.standings.purses[self.standings.turn()]
    }

    /// Whether the board hides a vowel, or else a consonant. The host tells everyone.
    pub fn hides(&self, vowel: bool) -> bool {
        let keys = self.secret().accents.keys(&self.secret().entry.text);
        keys.chars().any(|key| is_vowel(key) == vowel && !self.board.tried.contains(&key))
    }

    /// With only vowels left, players without money could otherwise never finish the puzzle.
    pub fn vowel_price(&self) -> u32 {
        if self.hides(false) { VOWEL_PRICE } else { VOWEL_PRICE.min(self.purse()) }
    }

    pub fn can_buy(&self) -> bool {
        self.hides(true) && self.purse() >= self.vowel_price()
    }

    /// How many more vowels, or else consonants, are to be picked in the bonus round.
    pub fn picks_left(&self, vowel: bool) -> usize {
        let is_of_kind = |key: &char| is_vowel(*key) == vowel;
        let quota = if vowel { BONUS_VOWELS } else { BONUS_CONSONANTS };
        let untried = self.setup.letters.chars().filter(|key| !self.board.tried.contains(key));
        let picked = self.board.picks.iter().copied().filter(is_of_kind).count();
        quota.min(untried.filter(is_of_kind).count()).saturating_sub(picked)
    }

    pub fn tries_left(&self) -> usize {
        BONUS_TRIES.saturating_sub(self.board.wrong_solves.len())
    }

    /// The seat that went on to the bonus round.
    pub fn champion(&self) -> Option<usize> {
        (self.stage == Stage::Bonus).then(|| self.standings.turn())
    }

    pub fn dice(&self, roll: Roll) -> Dice {
        let occasion = match roll {
            Roll::Spin | Roll::Computer => self.event_count,
            Roll::Familiarity => (self.standings.turn() * PUZZLES + self.puzzle_number()) as u64,
        };
        Dice::new(self.setup.seed, (roll as u64) << 32 | occasion)
    }

    /// What anyone in the studio can see.
    pub fn sight(&self) -> Sight<'_> {
        Sight {
            known: Known::of(&self.secret().spelling(), &self.board.tried),
            accents: self.secret().accents,
            picks: &self.board.picks,
            wrong_solves: &self.board.wrong_solves,
            phase: self.phase,
            purse: self.purse(),
            can_spin: self.hides(false),
            can_buy: self.can_buy(),
            picks_vowel: self.picks_left(false) == 0,
            letters: &self.setup.letters,
        }
    }
}

impl Rules for Show {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let nothing = vec![0; setup.seats.len()];
        let queue = (0..setup.seats.len()).collect();
        Self {
            setup: setup.clone(),
            stage: Stage::Round(0),
            phase: Phase::Choose,
            standings: Standings { purses: nothing.clone(), banks: nothing, queue, place: 0 },
            board: Board::default(),
            event_count: 0,
        }
    }

    fn judge(&self, action: &Move) -> Result<Vec<Event>, Refusal> {
        super::judge::judge(self, action)
    }

    fn apply(&mut self, event: &Event) {
        let Standings { purses, banks, queue, place } = &mut self.standings;
        self.event_count += 1;
        match *event {
            Event::Begun { stage, ref players } => {
                (self.stage, self.board) = (stage, Board::default());
                self.phase = if stage == Stage::Bonus { Phase::Pick } else { Phase::Choose };
                queue.clone_from(players);
            }
            Event::Spun { seat, place: landed, wedge } => {
                *place = landed;
                match wedge {
                    Wedge::Cash(value) => self.phase = Phase::Call(value),
                    Wedge::Bankrupt => purses[seat] = 0,
                    Wedge::LoseATurn => {}
                }
            }
            Event::Called { seat, key, won, .. } => {
                self.board.tried.push(key);
                purses[seat] += won;
                self.phase = Phase::Choose;
            }
            Event::Bought { seat, key, paid, .. } => {
                self.board.tried.push(key);
                purses[seat] -= paid;
            }
            Event::NotIt { ref attempt, .. } => self.board.wrong_solves.push(attempt.clone()),
            Event::Solved { seat, banked } => {
                banks[seat] += banked;
                purses.fill(0);
                (self.board.is_solved, self.phase) = (true, Phase::Interval);
            }
            Event::TurnPassed => queue.rotate_left(1),
            Event::Picked(key) => self.board.picks.push(key),
            Event::Revealed(ref keys) => {
                self.board.tried.extend(keys.chars());
                let were_picks = !std::mem::take(&mut self.board.picks).is_empty();
                if were_picks || self.picks_left(true) + self.picks_left(false) == 0 {
                    self.phase = Phase::Try;
                }
            }
            Event::Ended => self.phase = Phase::Over,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.phase != Phase::Over {
            return None;
        }
        let (seats, banks) = (&self.setup.seats, &self.standings.banks);
        let people: Vec<usize> =
            (0..seats.len()).filter(|&seat| seats[seat].strength.is_none()).collect();
        let verdict = match (people.as_slice(), self.champion()) {
            ([_], Some(_)) if seats.len() == 1 && !self.board.is_solved => Verdict::Lost,
            (&[person], Some(champion)) if person == champion => Verdict::Won,
            ([_], _) => Verdict::Lost,
            _ => Verdict::Neutral,
        };
        let best_person = people.iter().map(|&seat| banks[seat]).max();
        Some(Outcome { verdict, score: best_person.unwrap_or(0) })
    }

    fn give_up() -> Move {
        Move::GiveUp
    }

    fn automatic_move(&self) -> Option<Move> {
        if self.phase == Phase::Interval {
            return Some(Move::Next);
        }
        let mind = computer::Mind {
            strength: self.player().strength?,
            familiarity: self.dice(Roll::Familiarity).below(computer::FAMILIARITIES),
            memory: &self.puzzle().alike,
        };
        Some(mind.choose(&self.sight(), &mut self.dice(Roll::Computer)))
    }
}
