//! All the rolls that can go do so at once, in a grid of bits. Some dozens of such waves finish a
//! real floor.

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_automata::cycle;

use crate::CROWD;

/// This many waves cost about as much as one visit to each square by itself.
pub const MAX_WAVES: u64 = 500;

/// How many rolls go in all, unless the floor unravels a roll or two at a time.
pub fn taken_in_waves(rolls: &BitGrid) -> Option<usize> {
    let (left, _) = cycle::settle(rolls.clone(), MAX_WAVES, after_wave).ok()?;
    Some(rolls.population() - left.population())
}

pub fn after_wave(rolls: &BitGrid) -> BitGrid {
    let [left] = HemmedIn.step([rolls]);
    left
}

struct HemmedIn;

impl BitRule<1, 1> for HemmedIn {
    #[inline(always)]
    fn next<A: Around>(&self, [rolls]: [A; 1]) -> [A::Bits; 1] {
        [rolls.here() & rolls.neighbours().at_least(CROWD)]
    }
}
