//! Branch and bound over sets of answers.
//!
//! A guess is dropped once the floors of the sets that it leaves add up to the cost of the best
//! guess so far. Each floor is tightened in steps of rising price, and only as far as is needed.

use std::cmp::Reverse;

use super::lanes::LANES;
use super::node::{Node, floor, is_trivial};
use super::position::Position;
use super::table::Table;
use crate::solver::budget::{Budget, Progress, Stopped};
use crate::solver::cost::{ANY_COST, Cost};
use crate::solver::memo::Memo;
use crate::solver::race::{Outcome, Reach, race};

/// Answers times guesses: the largest table that a search will build.
const MOST_CELLS: usize = 1 << 28;

/// A larger set is seldom told apart by one of its own words.
const MOST_GLANCED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// After the first guess, always plays the one with the most different hints.
    Greedy,
    Exact,
}

/// A floor under the cost of a node, and how it was found.
#[derive(Clone, Copy)]
struct Bound {
    cost: Cost,
    basis: Basis,
}

#[derive(Clone, Copy)]
enum Basis {
    /// Only the possible answers have been tried as guesses.
    Glanced,
    /// The hints of every guess have been counted, and this guess has the lowest floor.
    Swept(usize),
    /// This guess attains the cost.
    Solved(usize),
}

pub struct Search<'a> {
    /// Its guesses begin with its answers, so a word has one number as both.
    table: Table<'a>,
    root: Node,
    hard: bool,
    effort: Effort,
    budget: Budget,
    memo: Memo<Node, Bound>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position<'a>, effort: Effort, budget: &Budget) -> Result<Self, Stopped> {
        let Position { answers, scoring, hard, tries, .. } = position;
        let others = if is_trivial(answers.len(), *tries) { &[] } else { &position.guesses[..] };
        if answers.len().saturating_mul(answers.len() + others.len()) > MOST_CELLS {
            return Err(Stopped);
        }
        let table = Table::new(*scoring, answers, answers.iter().chain(others).copied(), budget)?;
        let demands = if *hard { table.demands_after(&position.played) } else { Vec::new() };
        let root = Node::new((0..answers.len() as u16).collect(), *tries, demands);
        Ok(Self { table, root, hard: *hard, effort, budget: budget.clone(), memo: Memo::new() })
    }

    /// The best first guess under `ceiling`, among the `breadth` most promising.
    pub fn best(&self, ceiling: Cost, breadth: usize, progress: Progress) -> Outcome<&'a str> {
        let outcome = self.race(ceiling, breadth, progress).unwrap_or(Outcome::STOPPED);
        outcome.map(|guess| self.table.words[guess])
    }

    /// The guesses that find each answer, starting with `first` and then playing perfectly.
    pub fn lines(&self, first: &str) -> Result<Vec<Vec<&'a str>>, Stopped> {
        let first = self.table.words.iter().position(|&word| word == first).ok_or(Stopped)?;
        let mut lines = Vec::new();
        let mut open = vec![(self.root.clone(), first, Vec::new())];
        while let Some((node, guess, mut line)) = open.pop() {
            line.push(self.table.words[guess]);
            for part in self.split(&node, guess).chunk_by(same_hint) {
                let child = self.child(&node, guess, part);
                if let Basis::Solved(next) = self.solve(&child, ANY_COST, 0)?.basis {
                    open.push((child, next, line.clone()));
                }
            }
            if node.holds(guess) {
                lines.push(line);
            }
        }
        Ok(lines)
    }

    fn race(
        &self,
        ceiling: Cost,
        breadth: usize,
        progress: Progress,
    ) -> Result<Outcome<usize>, Stopped> {
        let root = &self.root;
        let bound = self.sweep(root, self.glance(root))?;
        if let Basis::Solved(guess) = bound.basis {
            let best = (bound.cost < ceiling).then_some((guess, bound.cost));
            return Ok(Outcome { best, reach: Reach::All });
        }
        let ranked = self.ranked(root, ceiling)?;
        let (tried, untried) = ranked.split_at(breadth.min(ranked.len()));
        let mut outcome = race(tried, ceiling, progress, |(floor, guess), ceiling| {
            if floor < ceiling { self.cost_of(root, guess, ceiling, 0) } else { Ok(floor) }
        });
        let to_beat = outcome.best.map_or(ceiling, |(_, cost)| cost);
        if outcome.is_proven() && untried.first().is_some_and(|&(floor, _)| floor < to_beat) {
            outcome.reach = Reach::Shortlist;
        }
        Ok(outcome.map(|(_, guess)| guess))
    }

    /// Solves `node`, or shows that it costs at least `ceiling`.
    fn solve(&self, node: &Node, ceiling: Cost, depth: usize) -> Result<Bound, Stopped> {
        let known = self.sweep(node, self.glance(node))?;
        let Basis::Swept(favourite) = known.basis else { return Ok(known) };
        if known.cost >= ceiling {
            return Ok(known);
        }
        let mut best = Bound { cost: ceiling, basis: known.basis };
        let mut consider = |guess, ceiling| {
            let cost = self.cost_of(node, guess, ceiling, depth)?;
            if cost < ceiling {
                best = Bound { cost, basis: Basis::Solved(guess) };
            }
            Ok(best.cost)
        };
        let mut ceiling = consider(favourite, ceiling)?;
        if self.effort == Effort::Exact && ceiling > known.cost {
            for (floor, guess) in self.ranked(node, ceiling)? {
                if floor.max(known.cost) >= ceiling {
                    break;
                }
                if guess != favourite {
                    ceiling = consider(guess, ceiling)?;
                }
            }
        }
        self.memo.set(node, best);
        Ok(best)
    }

    /// The cost of playing `guess` and then perfectly, or else a floor of at least `ceiling`.
    fn cost_of(
        &self,
        node: &Node,
        guess: usize,
        ceiling: Cost,
        depth: usize,
    ) -> Result<Cost, Stopped> {
        self.budget.check_at(depth)?;
        let (split, tries) = (self.split(node, guess), node.tries - 1);
        let mut total = node.set.len() as Cost;
        let mut parts = Vec::new();
        for part in split.chunk_by(same_hint) {
            total += floor(part.len(), tries);
            if !is_trivial(part.len(), tries) {
                parts.push(part);
            }
        }
        parts.sort_by_key(|part| Reverse(part.len()));

        let mut open = Vec::with_capacity(parts.len());
        for part in parts {
            let child = self.child(node, guess, part);
            let bound = self.glance(&child);
            total += bound.cost - floor(part.len(), tries);
            if total >= ceiling {
                return Ok(total);
            }
            if !matches!(bound.basis, Basis::Solved(_)) {
                open.push((child, bound));
            }
        }
        for is_final in [false, true] {
            for (child, bound) in &mut open {
                let others = total - bound.cost;
                *bound = match bound.basis {
                    Basis::Swept(_) if is_final => {
                        self.solve(child, ceiling - others, depth + 1)?
                    }
                    _ => self.sweep(child, *bound)?,
                };
                total = others + bound.cost;
                if total >= ceiling {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }

    /// What is remembered of `node`, or can be seen by trying only its own words.
    fn glance(&self, node: &Node) -> Bound {
        let size = node.set.len();
        if is_trivial(size, node.tries) {
            return Bound {
                cost: floor(size, node.tries),
                basis: Basis::Solved(node.set[0].into()),
            };
        }
        if let Some(known) = self.memo.get(node) {
            return known;
        }
        if size > MOST_GLANCED {
            return Bound { cost: floor(size, node.tries), basis: Basis::Glanced };
        }
        // No other word can do better than to tell all of these apart.
        let mut bound = Bound { cost: node.floor_after(0, false), basis: Basis::Glanced };
        let mut hints = [0; MOST_GLANCED];
        for guess in node.set.iter().map(|&word| usize::from(word)) {
            let is_repeat = |&at: &usize| {
                hints[at] = self.table.hint(guess, node.set[at]);
                hints[..at].contains(&hints[at])
            };
            let cost = node.floor_after((0..size).filter(is_repeat).take(2).count(), true);
            if cost < bound.cost {
                return Bound { cost, basis: Basis::Solved(guess) };
            }
            if cost == bound.cost && matches!(bound.basis, Basis::Glanced) {
                bound.basis = Basis::Solved(guess);
            }
        }
        bound
    }

    /// Tightens a bound from [`Self::glance`] to the lowest floor of any guess.
    fn sweep(&self, node: &Node, known: Bound) -> Result<Bound, Stopped> {
        if !matches!(known.basis, Basis::Glanced) {
            return Ok(known);
        }
        let (mut cost, mut guess) = (ANY_COST, 0);
        self.each_guess(node, ANY_COST, |floor, better| {
            (cost, guess) = (floor, better);
            floor
        })?;
        let is_exact = node.tries == 2 || cost <= node.floor_after(1, node.holds(guess));
        let basis = if is_exact { Basis::Solved(guess) } else { Basis::Swept(guess) };
        self.memo.set(node, Bound { cost, basis });
        Ok(Bound { cost, basis })
    }

    /// The guesses whose floors are under `ceiling`, lowest first.
    fn ranked(&self, node: &Node, ceiling: Cost) -> Result<Vec<(Cost, usize)>, Stopped> {
        let mut ranked = Vec::new();
        self.each_guess(node, ceiling, |floor, guess| {
            ranked.push((floor, guess));
            ceiling
        })?;
        ranked.sort_unstable();
        Ok(ranked)
    }

    /// Visits each legal guess with a floor under the ceiling, which the visitor may lower.
    fn each_guess(
        &self,
        node: &Node,
        mut ceiling: Cost,
        mut visit: impl FnMut(Cost, usize) -> Cost,
    ) -> Result<(), Stopped> {
        let last_word = node.set.last().map_or(0, |&word| usize::from(word));
        for block in 0..self.table.blocks() {
            if node.set.len() > LANES || block == 0 {
                self.budget.check()?;
            }
            let first = block * LANES;
            let Some(limit) = node.most_repeats(ceiling, first <= last_word) else { break };
            let Some(counts) = self.table.repeats(block, node, limit) else { continue };
            for (guess, repeats) in (first..self.table.words.len()).zip(counts.map(usize::from)) {
                if repeats <= limit {
                    let floor = node.floor_after(repeats, guess <= last_word && node.holds(guess));
                    if floor < ceiling {
                        ceiling = visit(floor, guess);
                    }
                }
            }
        }
        Ok(())
    }

    /// The words that `guess` does not find, each under its hint in the high half, sorted.
    fn split(&self, node: &Node, guess: usize) -> Vec<u32> {
        let mut split = Vec::with_capacity(node.set.len());
        let others = node.set.iter().filter(|&&word| usize::from(word) != guess);
        split.extend(
            others.map(|&word| u32::from(self.table.hint(guess, word)) << 16 | u32::from(word)),
        );
        split.sort_unstable();
        split
    }

    fn child(&self, node: &Node, guess: usize, part: &[u32]) -> Node {
        let set: Vec<u16> = part.iter().map(|&word| word as u16).collect();
        let demands = match self.hard {
            true => self.table.demands(&node.demands, guess, set[0]),
            false => Vec::new(),
        };
        Node::new(set, node.tries - 1, demands)
    }
}

fn same_hint(left: &u32, right: &u32) -> bool {
    left >> 16 == right >> 16
}
