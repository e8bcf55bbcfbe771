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

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const WIDTH: usize = 7;
/// The empty rows between the tower and a new rock.
const CLEARANCE: usize = 3;
/// The squares of each shape, as steps to the right and up from its bottom left corner.
const SHAPES: [&[(usize, usize)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];
const FEW_ROCKS: usize = 2022;
const MANY_ROCKS: u64 = 1_000_000_000_000;
const SEARCH: Budget = Budget::new(100_000_000).counting("jets before the tower repeats");
/// How many times as many rocks each search for a cycle ends with as it began with.
const PATIENCE: usize = 4;

/// The pattern of jets, with `true` for a push to the right.
pub struct Jets {
    pattern: Vec<bool>,
    /// The tuned solver's tower, which serves both parts.
    after_few: OnceCell<fast::chamber::Chamber>,
}

#[derive(Clone)]
struct Tower {
    /// Which squares are solid, from the floor in row 0 up to the highest rock.
    rows: Vec<[bool; WIDTH]>,
    rocks: usize,
    jet: usize,
}

impl Tower {
    fn after(rocks: usize, jets: &[bool]) -> Self {
        let mut tower = Self { rows: vec![[true; WIDTH]], rocks: 0, jet: 0 };
        for _ in 0..rocks {
            tower.drop_rock(jets);
        }
        tower
    }

    fn height(&self) -> usize {
        self.rows.len() - 1
    }

    fn is_free(&self, x: usize, y: usize) -> bool {
        x < WIDTH && self.rows.get(y).is_none_or(|row| !row[x])
    }

    /// Drops the next rock, and returns the row below the one where it stops.
    fn drop_rock(&mut self, jets: &[bool]) -> usize {
        let shape = SHAPES[self.rocks % SHAPES.len()];
        let (mut x, mut y) = (2_usize, self.height() + CLEARANCE + 1);
        loop {
            let fits = |x, y| shape.iter().all(|&(right, up)| self.is_free(x + right, y + up));
            let pushed = if jets[self.jet] { x + 1 } else { x.saturating_sub(1) };
            if fits(pushed, y) {
                x = pushed;
            }
            let can_fall = fits(x, y - 1);
            self.jet = (self.jet + 1) % jets.len();
            if !can_fall {
                break;
            }
            y -= 1;
        }
        for &(right, up) in shape {
            self.rows.resize(self.rows.len().max(y + up + 1), [false; WIDTH]);
            self.rows[y + up][x + right] = true;
        }
        self.rocks += 1;
        y - 1
    }

    /// All that decides how rocks fall, as long as none of them looks deeper than `depth`.
    fn state(&self, depth: usize) -> (usize, usize, &[[bool; WIDTH]]) {
        (self.rocks % SHAPES.len(), self.jet, &self.rows[self.height() - depth..])
    }
}

/// The height `rocks` after a cycle starts, given the `heights` from its start to its end.
fn extrapolate(heights: &[usize], rocks: u64) -> u64 {
    let period = heights.len() as u64 - 1;
    let growth = (heights[heights.len() - 1] - heights[0]) as u64;
    rocks / period * growth + heights[(rocks % period) as usize] as u64
}

/// Reads one line of `<` and `>`.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Jets> {
    let arrows = parse_all(run_of("`<` or `>`", |byte| matches!(byte, b'<' | b'>')), input)?;
    let pattern = arrows.bytes().map(|arrow| arrow == b'>').collect();
    Ok(Jets { pattern, after_few: OnceCell::new() })
}

/// The height after 2,022 rocks.
#[aoc(day17, part1, plain)]
pub fn part1_plain(jets: &Jets) -> usize {
    Tower::after(FEW_ROCKS, &jets.pattern).height()
}

/// The height after a trillion rocks.
#[aoc(day17, part2, plain)]
pub fn part2_plain(jets: &Jets) -> Result<u64> {
    let (mut tower, mut budget) = (Tower::after(FEW_ROCKS, &jets.pattern), SEARCH);
    loop {
        // The mark may be too early to be in the cycle, so a later one is taken now and then.
        let mark = tower.clone();
        let (mut lowest, mut heights) = (mark.height(), vec![mark.height()]);
        while tower.rocks < PATIENCE * mark.rocks {
            let start = tower.height() + CLEARANCE + 1;
            let landing = tower.drop_rock(&jets.pattern);
            budget.spend((start - landing) as u64)?;
            lowest = lowest.min(landing);
            heights.push(tower.height());
            let depth = mark.height() - lowest;
            if tower.state(depth) == mark.state(depth) {
                return Ok(extrapolate(&heights, MANY_ROCKS - mark.rocks as u64));
            }
        }
    }
}

/// Part 1, tuned.
#[aoc(day17, part1)]
pub fn part1(jets: &Jets) -> usize {
    fast::after_few(jets).height
}

/// Part 2, tuned.
#[aoc(day17, part2)]
pub fn part2(jets: &Jets) -> Result<u64> {
    fast::height_after(jets, MANY_ROCKS, SEARCH)
}

day!(
    2022, 17, "Pyroclastic Flow",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
