//! How plate appearances end in each of the 24 base-out states.

use std::sync::LazyLock;

use super::playbook::{RESULTS, SEEN};
use crate::games::baseball::teams::Rates;

/// How each state bends the odds: pitchers nibble with first base open, for one.
pub static CIRCUMSTANCES: LazyLock<[Rates; 24]> = LazyLock::new(|| {
    let mut families = [[0; RESULTS]; 8];
    for (state, seen) in SEEN.iter().enumerate() {
        families[family(state)].iter_mut().zip(seen).for_each(|(sum, count)| *sum += count);
    }
    let league = std::array::from_fn(|result| families.iter().map(|seen| seen[result]).sum());
    std::array::from_fn(|state| Rates::observed(families[family(state)], league, 100))
});

/// Single states are too thin to trust, so those that are pitched and fielded alike are pooled:
/// bases empty, a runner held at first, forces, and first base open. Two out is kept apart.
fn family(state: usize) -> usize {
    let bases = match state % 8 {
        0b000 => 0,
        0b001 | 0b101 => 1,
        0b011 | 0b111 => 2,
        _ => 3,
    };
    bases + if state >= 16 { 4 } else { 0 }
}
