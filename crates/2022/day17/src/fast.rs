//! The same search for a cycle, on a chamber of bits, and carrying on from part 1's tower.

pub mod chamber;

use advent_algo::Budget;
use advent_puzzle::Result;

use self::chamber::Chamber;
use crate::{CLEARANCE, FEW_ROCKS, Jets, PATIENCE, extrapolate};

pub fn after_few(jets: &Jets) -> &Chamber {
    jets.after_few.get_or_init(|| {
        let mut chamber = Chamber::new();
        for _ in 0..FEW_ROCKS {
            chamber.drop_rock(&jets.pattern);
        }
        chamber
    })
}

/// The height after `rocks` rocks, which must be more than it takes to find the cycle.
pub fn height_after(jets: &Jets, rocks: u64, mut budget: Budget) -> Result<u64> {
    let mut chamber = after_few(jets).clone();
    loop {
        let mark = chamber.clone();
        let (mut lowest, mut heights) = (mark.height, vec![mark.height]);
        while chamber.rocks < PATIENCE * mark.rocks {
            let top = chamber.height;
            let landing = chamber.drop_rock(&jets.pattern);
            budget.spend((top + CLEARANCE + 1 - landing) as u64)?;
            lowest = lowest.min(landing);
            heights.push(chamber.height);
            if chamber.matches(&mark, mark.height - lowest) {
                return Ok(extrapolate(&heights, rocks - mark.rocks as u64));
            }
        }
    }
}
