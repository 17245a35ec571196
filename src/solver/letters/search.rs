//! Branch and bound over sets of words and the misses left.

use super::board::Board;
use crate::solver::budget::{Budget, DEEPEST, Progress, Stopped};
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

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    set: Vec<u32>,
    /// The miss that uses up the last life loses.
    lives: usize,
}

impl Node {
    fn new(set: Vec<u32>, lives: usize) -> Self {
        // A miss rules a word out, so further lives than words are never needed.
        Self { lives: lives.min(set.len()), set }
    }
}

/// A floor under the cost of a node, with the letter that attains it if it is exact.
#[derive(Clone, Copy, Default)]
struct Bound {
    cost: Cost,
    letter: Option<usize>,
}

pub struct Search<'a> {
    board: Board,
    root: Node,
    aim: Aim,
    budget: &'a Budget,
    memo: Memo<Node, Bound>,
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
        let root = Node::new((0..board.words as u32).collect(), lives);
        Ok(Self { board, root, aim, budget, memo: Memo::new() })
    }

    /// The best letter. There is none if only one word is left.
    pub fn best(&self, progress: Progress) -> Outcome<char> {
        let mut choices = self.board.choices(&self.root.set);
        if self.aim == Aim::Greedy {
            choices.truncate(1);
        }
        let outcome = race(&choices, ANY_COST, progress, |(letter, _), ceiling| {
            self.cost_of(&self.root, letter, ceiling, 0)
        });
        outcome.map(|(letter, _)| self.board.letters[letter])
    }

    /// What it costs to play `key` first, if some word has it.
    pub fn cost_after(&self, key: char) -> Result<Cost, Stopped> {
        let letter = self.board.letters.iter().position(|&letter| letter == key).ok_or(Stopped)?;
        self.cost_of(&self.root, letter, ANY_COST, 0)
    }

    /// What the words cost with `lives` in place of the number that the search began with.
    pub fn cost_with(&self, lives: usize) -> Result<Cost, Stopped> {
        Ok(self.solve(&Node::new(self.root.set.clone(), lives), ANY_COST, 0)?.cost)
    }

    /// For each word, the letters played from `first` until the word is known or lost.
    pub fn lines(&self, first: char) -> Result<Vec<Vec<char>>, Stopped> {
        let first = self.board.letters.iter().position(|&letter| letter == first);
        let mut lines = vec![Vec::new(); self.board.words];
        let mut open = vec![(self.root.clone(), first)];
        while let Some((node, chosen)) = open.pop() {
            if node.lives == 0 || node.set.len() < 2 {
                continue;
            }
            let solved =
                if chosen.is_some() { chosen } else { self.solve(&node, ANY_COST, 0)?.letter };
            // Where no word can be lost, any useful letter will do.
            let commonest = || self.board.choices(&node.set).first().map(|&(letter, _)| letter);
            let letter = solved.or_else(commonest).ok_or(Stopped)?;
            node.set.iter().for_each(|&word| lines[word as usize].push(self.board.letters[letter]));
            let division = self.board.divide(&node.set, letter);
            open.extend(division.hits_over(1).map(|set| (Node::new(set, node.lives), None)));
            open.push((Node::new(division.missed, node.lives - 1), None));
        }
        Ok(lines)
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
        let size = node.set.len();
        if node.lives == 0 {
            return Ok(Bound { cost: size as Cost * LOSS, letter: None });
        }
        if size <= self.free_size(node.lives) {
            return Ok(Bound::default());
        }
        let known = self.memo.get(node).unwrap_or_default();
        if known.letter.is_some() || known.cost >= ceiling {
            return Ok(known);
        }
        let mut best = Bound { cost: ceiling, letter: None };
        let mut lowest = ANY_COST;
        let mut poorer = None;
        for (rank, (letter, hits)) in self.board.choices(&node.set).into_iter().enumerate() {
            if rank > 0 && (self.aim == Aim::Greedy || best.cost <= known.cost) {
                break;
            }
            if self.aim == Aim::Wins && (rank > 0 || node.lives == 1) {
                // A letter wins no more than its hits and what one life fewer wins of the rest.
                let lost = match poorer {
                    Some(lost) => lost,
                    None => {
                        let node = Node::new(node.set.clone(), node.lives - 1);
                        let ceiling = best.cost + hits as Cost * LOSS;
                        *poorer.insert(self.solve(&node, ceiling, depth + 1)?.cost)
                    }
                };
                let floor = lost.saturating_sub(hits as Cost * LOSS);
                if floor >= best.cost {
                    lowest = lowest.min(floor);
                    break;
                }
            }
            let cost = self.cost_of(node, letter, best.cost, depth)?;
            lowest = lowest.min(cost);
            if cost < best.cost {
                best = Bound { cost, letter: Some(letter) };
            }
        }
        if best.letter.is_none() {
            best.cost = lowest;
        }
        self.memo.set(node, best);
        Ok(best)
    }

    /// The cost of playing `letter` and then perfectly, or else a floor of at least `ceiling`.
    fn cost_of(
        &self,
        node: &Node,
        letter: usize,
        ceiling: Cost,
        depth: usize,
    ) -> Result<Cost, Stopped> {
        self.budget.check()?;
        if depth > DEEPEST {
            return Err(Stopped);
        }
        let mut division = self.board.divide(&node.set, letter);
        let mut total = self.miss_cost(division.missed.len());
        let missed = Node::new(std::mem::take(&mut division.missed), node.lives - 1);
        let hits =
            division.hits_over(self.free_size(node.lives)).map(|set| Node::new(set, node.lives));
        let mut open = Vec::new();
        for child in hits.chain([missed]) {
            let floor = self.solve(&child, 0, depth)?.cost;
            total += floor;
            open.push((child, floor));
        }
        for (child, floor) in open {
            if total >= ceiling {
                break;
            }
            let others = total - floor;
            total = others + self.solve(&child, ceiling - others, depth + 1)?.cost;
        }
        Ok(total)
    }
}
