//! # [Planet of Discord](https://adventofcode.com/2019/day/24)
//!
//! Bugs live on 5 × 5 tiles. A bug survives beside exactly one other, and an empty tile is infested
//! beside one or two. Find the first layout that comes round again. Then let the middle tile hold
//! another such grid, and so on inwards and outwards, and count the bugs after 200 minutes.
//!
//! **With a bit for each tile a level is one number, and its neighbours are that number shifted.**
//! The number is also its biodiversity rating.
//!
//! Techniques: cellular automata, bit sets, cycle detection.
//!
//! Limits: the scan is 5 by 5, and part 2 needs its middle tile empty. At most 10,000 minutes.

mod eris;
mod level;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::{Rule, cycle};
use advent_puzzle::prelude::*;

use self::eris::Eris;
use self::level::{Level, MIDDLE, SIDE};

const BUGS: Rule = Rule::new().born(&[1, 2]).survives(&[1]);
const MOST_MINUTES: usize = 10_000;
const STEPS: Param<usize> = Param::new("steps", 200, 0..=MOST_MINUTES);

/// The bugs at the start.
#[derive(Debug)]
pub struct Scan(Level);

/// Reads the scan, with `#` for a bug.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Scan> {
    let bugs = parse_all(bool_grid, input)?;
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
    let mut eris = Eris::new(scan.0, minutes);
    eris.advance(minutes);
    Ok(eris.bugs())
}

/// The bugs on all levels after 200 minutes.
#[aoc(day24, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    bugs_after(scan, STEPS.get())
}

day!(2019, 24, "Planet of Discord", show: show::frames, params: &[&STEPS]);
