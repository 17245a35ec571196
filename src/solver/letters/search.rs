//! Branch and bound over sets of words and the misses left.
//!
//! Every bound rests on one fact: to know more, or to have fewer words, never makes a game harder.

use super::board::{Board, Name};
use crate::solver::budget::{Budget, Progress, Stopped};
use crate::solver::cost::{ANY_COST, Cost, LOSS};
use crate::solver::memo::Memo;
use crate::solver::race::{Outcome, race};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Always plays the commonest letter, and counts the losses and misses that follow.
    Greedy,
    /// The fewest words lost. Misses cost nothing.
    Wins,
    /// The fewest words lost, and then the fewest misses.
    WinsThenMisses,
}

struct Node {
    set: Vec<u32>,
    /// The miss that uses up the last life loses.
    lives: usize,
    key: Option<Key>,
}

/// A set of words, and the lives left.
type Key = (Name, u32);

/// A floor under the cost of a node.
#[derive(Clone, Copy, Default)]
struct Bound {
    cost: Cost,
    is_exact: bool,
    /// The letter that attains an exact cost, if it took a search to find.
    letter: u32,
}

/// What a letter costs, or floors under it.
struct Price {
    total: Cost,
    /// The part that is due to the words that have the letter.
    hits: Cost,
}

pub struct Search<'a> {
    board: Board,
    lives: usize,
    aim: Aim,
    budget: &'a Budget,
    memo: Memo<Key, Bound>,
}

impl<'a> Search<'a> {
    /// `words` are distinct spellings that all look the same after the letters in `tried`.
    pub fn new(
        words: &[&str],
        tried: &[char],
        lives: usize,
        aim: Aim,
        budget: &'a Budget,
    ) -> Result<Self, Stopped> {
        let board = Board::new(words, tried, budget)?;
        Ok(Self { board, lives, aim, budget, memo: Memo::new() })
    }

    /// The best letter. There is none if only one word is left.
    pub fn best(&self, progress: Progress) -> Outcome<char> {
        let root = self.root(self.lives);
        let mut choices = self.board.choices(&root.set);
        if self.aim == Aim::Greedy {
            choices.truncate(1);
        }
        let Some(&(favourite, _)) = choices.first() else { return Outcome::STOPPED };
        let cost_of =
            |letter, floor, ceiling| Ok(self.price(&root, letter, floor, ceiling, 0)?.total);
        // The favourite runs first and alone, which leaves a core free for the others' floor.
        let (first, poorer) = match cost_of(favourite, 0, 1) {
            Ok(0) => (Ok(0), Ok(0)),
            _ => {
                rayon::join(|| cost_of(favourite, 0, ANY_COST), || self.poorer(&root, ANY_COST, 0))
            }
        };
        let outcome = race(&choices, ANY_COST, progress, |(letter, hits), ceiling| match letter {
            _ if letter == favourite => first,
            _ => cost_of(letter, poorer?.saturating_sub(hits as Cost * LOSS), ceiling),
        });
        outcome.map(|(letter, _)| self.board.letters[letter])
    }

    /// What it costs to play `key` first, even if no word has it.
    pub fn cost_after(&self, key: char) -> Result<Cost, Stopped> {
        let Some(letter) = self.board.letters.iter().position(|&letter| letter == key) else {
            let rest = self.solve(&self.root(self.lives - 1), ANY_COST, 0)?;
            return Ok(self.miss_cost(self.board.words) + rest.cost);
        };
        Ok(self.price(&self.root(self.lives), letter, 0, ANY_COST, 0)?.total)
    }

    /// For each word, the letters played from `first` until the word is known or lost.
    pub fn lines(&self, first: char) -> Result<Vec<Vec<char>>, Stopped> {
        let first = self.board.letters.iter().position(|&letter| letter == first);
        let mut lines = vec![Vec::new(); self.board.words];
        let mut open = vec![(self.root(self.lives), first)];
        while let Some((node, chosen)) = open.pop() {
            if node.lives == 0 || node.set.len() < 2 {
                continue;
            }
            let letter = match chosen {
                Some(letter) => letter,
                // Where no word can be lost, any useful letter will do.
                None if node.set.len() <= self.free_size(node.lives) => {
                    self.board.choices(&node.set).first().ok_or(Stopped)?.0
                }
                None => self.solve(&node, ANY_COST, 0)?.letter as usize,
            };
            node.set.iter().for_each(|&word| lines[word as usize].push(self.board.letters[letter]));
            let division = self.board.divide(&node.set, letter);
            open.extend(division.hits_over(1).map(|set| (self.node(set, node.lives), None)));
            open.push((self.node(division.missed, node.lives - 1), None));
        }
        Ok(lines)
    }

    fn root(&self, lives: usize) -> Node {
        self.node((0..self.board.words as u32).collect(), lives)
    }

    /// Sets of up to this many words cost nothing.
    fn free_size(&self, lives: usize) -> usize {
        if self.aim == Aim::Wins { lives } else { 1 }
    }

    fn miss_cost(&self, words: usize) -> Cost {
        if self.aim == Aim::Wins { 0 } else { words as Cost }
    }

    /// Solves `node`, or shows that it costs at least `ceiling`.
    fn solve(&self, node: &Node, ceiling: Cost, depth: usize) -> Result<Bound, Stopped> {
        let known = self.recall(node);
        if known.is_exact || known.cost >= ceiling {
            return Ok(known);
        }
        let choices = self.board.choices(&node.set);
        let mut best = Bound { cost: ceiling, is_exact: false, letter: 0 };
        let mut lowest = ANY_COST;
        let mut poorer = if node.lives == 1 { node.set.len() as Cost * LOSS } else { 0 };
        for (rank, &(letter, hits)) in choices.iter().enumerate() {
            if rank == 1 {
                poorer = self.poorer(node, best.cost + hits as Cost * LOSS, depth)?;
            }
            let floor = poorer.saturating_sub(hits as Cost * LOSS);
            if floor >= best.cost {
                lowest = lowest.min(floor);
                break;
            }
            let Price { total: cost, hits } = self.price(node, letter, floor, best.cost, depth)?;
            lowest = lowest.min(cost);
            if cost < best.cost {
                best = Bound { cost, is_exact: true, letter: letter as u32 };
            }
            // No letter can beat being told for nothing where this one stands.
            if self.aim == Aim::Greedy || best.cost <= known.cost.max(hits) {
                lowest = best.cost.max(hits);
                break;
            }
        }
        if !best.is_exact {
            best.cost = lowest;
        }
        if let Some(key) = &node.key {
            self.memo.set(key, best);
        }
        Ok(best)
    }

    /// What is known of `node` without a search.
    fn recall(&self, node: &Node) -> Bound {
        let exactly = |cost| Bound { cost, is_exact: true, letter: 0 };
        match node.set.len() {
            size if node.lives == 0 => exactly(size as Cost * LOSS),
            size if size <= self.free_size(node.lives) => exactly(0),
            _ => node.key.and_then(|key| self.memo.get(&key)).unwrap_or_default(),
        }
    }

    /// A floor under the losses that `node` would have with one life fewer. A letter's misses
    /// lose at least that many, less the words that it hits, for fewer words are never harder.
    fn poorer(&self, node: &Node, ceiling: Cost, depth: usize) -> Result<Cost, Stopped> {
        if self.aim != Aim::Wins && node.lives > 1 {
            return Ok(0);
        }
        Ok(self.solve(&self.node(node.set.clone(), node.lives - 1), ceiling, depth + 1)?.cost)
    }

    /// The cost of playing `letter` and then perfectly, or else a floor of at least `ceiling`.
    /// The words that it misses are known to cost at least `floor`.
    fn price(
        &self,
        node: &Node,
        letter: usize,
        floor: Cost,
        ceiling: Cost,
        depth: usize,
    ) -> Result<Price, Stopped> {
        self.budget.check_at(depth)?;
        let mut division = self.board.divide(&node.set, letter);
        let missed = self.node(std::mem::take(&mut division.missed), node.lives - 1);
        let toll = self.miss_cost(missed.set.len());
        let misses = toll + floor.max(self.recall(&missed).cost);
        let (mut hits, mut open) = (0, Vec::new());
        for set in division.hits_over(self.free_size(node.lives)) {
            let child = self.node(set, node.lives);
            let known = self.recall(&child);
            hits += known.cost;
            if hits + misses >= ceiling {
                return Ok(Price { total: hits + misses, hits });
            }
            if !known.is_exact {
                open.push((child, known.cost));
            }
        }
        // The hits are the smaller sets, and what they cost tightens the ceiling on the misses.
        for (child, floor) in open {
            hits -= floor;
            hits += self.solve(&child, ceiling - hits - misses, depth + 1)?.cost;
            if hits + misses >= ceiling {
                return Ok(Price { total: hits + misses, hits });
            }
        }
        let rest = self.solve(&missed, ceiling.saturating_sub(hits + toll), depth + 1)?;
        Ok(Price { total: hits + misses.max(toll + rest.cost), hits })
    }

    fn node(&self, set: Vec<u32>, lives: usize) -> Node {
        // A miss rules a word out, so further lives than words are never needed.
        let lives = lives.min(set.len());
        let name = if lives > 0 { self.board.name(&set) } else { None };
        Node { key: name.map(|name| (name, lives as u32)), set, lives }
    }
}
