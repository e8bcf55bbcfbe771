//! # [Pyroclastic Flow](https://adventofcode.com/2022/day/17)
//!
//! Five shapes of rock fall in turn down a narrow chamber, pushed about by a repeating pattern of
//! jets. How tall is the tower after 2,022 rocks, and after a trillion?
//!
//! **The tower repeats for ever once the same rock and jet meet the same top rows, down to the
//! lowest that any rock touched in between.** Nothing else can affect the rocks that follow, so
//! this proves the cycle, even beside a shaft that never fills.
//!
//! Techniques: cycle detection, simulation, bit sets.
//!
//! Limits: the cycle must show within 100,000,000 jets. A few short patterns send rocks ever deeper
//! down a shaft; no cycle can be proved for them, and part 2 is refused.

mod chamber;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_puzzle::prelude::*;
use chamber::Chamber;

const FEW_ROCKS: usize = 2022;
const MANY_ROCKS: u64 = 1_000_000_000_000;
const MOST_JETS: usize = 100_000_000;
/// How many times as many rocks each search for a cycle ends with as it began with.
const PATIENCE: usize = 4;

/// The pattern of jets, with `true` for a push to the right.
pub struct Jets {
    pattern: Vec<bool>,
    after_few: OnceCell<Chamber>,
}

impl Jets {
    fn after_few(&self) -> &Chamber {
        self.after_few.get_or_init(|| {
            let mut chamber = Chamber::new();
            for _ in 0..FEW_ROCKS {
                chamber.drop_rock(&self.pattern);
            }
            chamber
        })
    }

    /// The height after `rocks` rocks, which must be more than it takes to find the cycle.
    fn height_after(&self, rocks: u64, most_jets: usize) -> Result<u64> {
        let mut chamber = self.after_few().clone();
        let mut jets_used = 0;
        loop {
            let mark = chamber.clone();
            let (mut lowest, mut heights) = (mark.height, Vec::new());
            while chamber.rocks < PATIENCE * mark.rocks {
                let top = chamber.height;
                heights.push(top as u64);
                let landing = chamber.drop_rock(&self.pattern);
                lowest = lowest.min(landing);
                jets_used += top + chamber::CLEARANCE + 1 - landing;
                ensure!(
                    jets_used <= most_jets,
                    "the tower does not repeat within {most_jets} jets"
                );
                if chamber.matches(&mark, mark.height - lowest) {
                    let (left, period) = (rocks - mark.rocks as u64, heights.len() as u64);
                    let growth = (chamber.height - mark.height) as u64;
                    return Ok(left / period * growth + heights[(left % period) as usize]);
                }
            }
        }
    }
}

/// Reads one line of `<` and `>`.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Jets> {
    let arrows = parse_all(run_of("`<` or `>`", |byte| matches!(byte, b'<' | b'>')), input)?;
    let pattern = arrows.bytes().map(|arrow| arrow == b'>').collect();
    Ok(Jets { pattern, after_few: OnceCell::new() })
}

/// The height after 2,022 rocks.
#[aoc(day17, part1)]
pub fn part1(jets: &Jets) -> usize {
    jets.after_few().height
}

/// The height after a trillion rocks.
#[aoc(day17, part2)]
pub fn part2(jets: &Jets) -> Result<u64> {
    jets.height_after(MANY_ROCKS, MOST_JETS)
}

day!(2022, 17, "Pyroclastic Flow", show: show::frames);
