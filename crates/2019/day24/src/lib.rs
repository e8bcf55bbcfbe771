//! # [Planet of Discord](https://adventofcode.com/2019/day/24)
//!
//! Bugs live on 5 × 5 tiles. A bug survives beside exactly one other, and an empty tile is infested
//! beside one or two. Find the first layout that comes round again. Then let the middle tile hold
//! another such grid, and so on inwards and outwards, and count the bugs after 200 minutes.
//!
//! With a bit for each tile a level is one number, which is also its biodiversity rating, and its
//! neighbours are that number shifted. Every level then takes the same few operations, so many go
//! through them side by side.

mod level;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::{Rule, cycle};
use advent_grid::Grid;
use advent_kernels::simd::{self, dispatch};
use advent_puzzle::prelude::*;

use self::level::{Level, MIDDLE, SIDE};

const BUGS: Rule = Rule::new().born(&[1, 2]).survives(&[1]);
const MOST_MINUTES: usize = 10_000;
/// The levels that are stepped together.
const LANES: usize = 16;

/// The bugs at the start.
#[derive(Debug)]
pub struct Scan(Level);

/// The nested levels, from the outermost.
struct Eris {
    levels: Vec<Level>,
    /// Where the next minute is written.
    spare: Vec<Level>,
    minute: usize,
}

impl Eris {
    /// With room for this many minutes.
    fn new(scan: &Scan, minutes: usize) -> Self {
        let spare = vec![0; 2 * (Self::reach(minutes) + LANES) + 1];
        let mut levels = spare.clone();
        levels[spare.len() / 2] = scan.0;
        Self { levels, spare, minute: 0 }
    }

    /// How many levels away bugs can be. They need a minute to enter a level and one to cross it.
    fn reach(minutes: usize) -> usize {
        minutes.div_ceil(2)
    }

    #[inline(always)]
    fn step(&mut self) {
        self.minute += 1;
        let (middle, reach) = (self.levels.len() / 2, Self::reach(self.minute));
        for first in (middle - reach..=middle + reach).step_by(LANES) {
            let old = &self.levels[first - 1..][..LANES + 2];
            for (lane, new) in self.spare[first..][..LANES].iter_mut().enumerate() {
                *new = level::next_nested(old[lane], old[lane + 1], old[lane + 2]);
            }
        }
        std::mem::swap(&mut self.levels, &mut self.spare);
    }
}

/// Reads the scan, with `#` for a bug.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Scan> {
    let tile = |byte| matches!(byte, b'#' | b'.').then_some(byte == b'#');
    let bugs = parse_all(Grid::parser("`#` or `.`", tile), input)?;
    let (width, height) = (bugs.width(), bugs.height());
    ensure!((width, height) == (SIDE, SIDE), "the scan is {width} by {height}, not 5 by 5");
    Ok(Scan(bugs.cells().iter().rfold(0, |level, &bug| level << 1 | Level::from(bug))))
}

/// The biodiversity rating of the first layout to appear twice.
#[aoc(day24, part1)]
pub fn part1(scan: &Scan) -> Result<u32> {
    // There are 2²⁵ layouts, so a repeat is seen well within this.
    let found = cycle::find(scan.0, 1 << 27, |&bugs| level::next_alone(bugs));
    found.map(|cycle| cycle.state).map_err(Error::other)
}

/// The bugs on all levels after this many minutes.
pub fn bugs_after(scan: &Scan, minutes: usize) -> Result<u32> {
    ensure!(
        minutes <= MOST_MINUTES,
        "{minutes} minutes are asked for; the limit is {MOST_MINUTES}"
    );
    if scan.0 & MIDDLE != 0 {
        return Err(Error::new("the middle tile holds the next level, so it has no bug").at(3, 3));
    }
    let mut eris = Eris::new(scan, minutes);
    dispatch!(simd::level(), _simd => for _ in 0..minutes {
        eris.step();
    });
    Ok(eris.levels.iter().map(|level| level.count_ones()).sum())
}

/// The bugs on all levels after 200 minutes.
#[aoc(day24, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    bugs_after(scan, 200)
}

day!(2019, 24, "Planet of Discord", show: show::frames);
