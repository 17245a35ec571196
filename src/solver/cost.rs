//! What a strategy costs, summed over all the words that could be the answer.

/// Words lost in the high half and moves in the low, so that fewer losses always come first.
/// A move is a guess in HiddenWord and a miss in Hangman.
pub type Cost = u64;

/// The cost of losing one word. As a ceiling, it admits only strategies that never lose.
pub const LOSS: Cost = 1 << 32;

/// A ceiling that every strategy is under.
pub const ANY_COST: Cost = Cost::MAX / 2;

pub fn losses(cost: Cost) -> usize {
    (cost / LOSS) as usize
}

pub fn moves(cost: Cost) -> usize {
    (cost % LOSS) as usize
}
