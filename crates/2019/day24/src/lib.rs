//! # [Planet of Discord](https://adventofcode.com/2019/day/24)
//!
//! Bugs live on 5 × 5 tiles. A bug survives beside exactly one other, and an empty tile is infested
//! beside one or two. Find the first layout that comes round again. Then let the middle tile hold
//! another such grid, and so on inwards and outwards, and count the bugs after 200 minutes.
//!
//! **Keep the set of tiles that have a bug. The two parts have the same rule, and differ only in
//! which tiles are neighbours.**
//!
//! Techniques: cellular automata, cycle detection, bit sets.
//!
//! Limits: the scan is 5 by 5. Its middle tile may be drawn as `?`, and part 2 needs it empty. The
//! parameter `steps` allows 10,000 minutes. The plain solver steps at most 20 million bugs in all,
//! which is about 2,000 minutes.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_automata::plain::{step_grid, step_set};
use advent_automata::{Rule, cycle};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const SIDE: usize = 5;
const CENTRE: Point = Point::new(2, 2);
const BUGS: Rule = Rule::new().born(&[1, 2]).survives(&[1]);
const STEPS: Param<usize> = Param::new("steps", 200, 0..=10_000);
/// There are 2²⁵ layouts, so a repeat is seen well within this many minutes.
const LONGEST_WAIT: u64 = 1 << 27;
const MOST_BUGS: u64 = 20_000_000;

/// The bugs at the start.
#[derive(Debug)]
pub struct Scan(Grid<bool>);

/// A level's depth, which grows inwards, and a place on it.
type Tile = (i32, Point);

impl Scan {
    fn check_centre(&self) -> Result<()> {
        if self.0[CENTRE] {
            return Err(
                Error::new("the middle tile holds the next level, so it has no bug").at(3, 3)
            );
        }
        Ok(())
    }
}

/// The layout read as a binary number, with the first tile in the lowest bit.
fn biodiversity(layout: &Grid<bool>) -> u32 {
    layout.cells().iter().rfold(0, |rating, &bug| 2 * rating + u32::from(bug))
}

fn next_minute(layout: &Grid<bool>) -> Grid<bool> {
    step_grid(layout, Point::neighbours4, |&bug, around| {
        BUGS.next(bug, around.iter().filter(|&&&other| other).count())
    })
}

fn nested_neighbours((depth, place): Tile) -> Vec<Tile> {
    let mut neighbours = Vec::new();
    for way in Direction::ALL {
        let next = place + way;
        if next == CENTRE {
            // The whole of the facing edge, one level in.
            let edge = |along| CENTRE - way.step() * 2 + way.turn_left().step() * along;
            neighbours.extend((-2..=2).map(|along| (depth + 1, edge(along))));
        } else if next.chebyshev(CENTRE) > 2 {
            // Off the grid, and so beside the middle of the level outside.
            neighbours.push((depth - 1, CENTRE + way));
        } else {
            neighbours.push((depth, next));
        }
    }
    neighbours
}

/// Reads the scan, with `#` for a bug.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Scan> {
    let tiles = parse_all(byte_grid("`#` or `.`", b"#.?"), input)?;
    let (width, height) = (tiles.width(), tiles.height());
    ensure!((width, height) == (SIDE, SIDE), "the scan is {width} by {height}, not 5 by 5");
    if let Some(at) = tiles.find_all(|&tile| tile == b'?').find(|&at| at != CENTRE) {
        let (line, column) = (at.y as usize + 1, at.x as usize + 1);
        return Err(Error::new("only the middle tile may be `?`").at(line, column));
    }
    Ok(Scan(tiles.map(|&tile| tile == b'#')))
}

/// The biodiversity rating of the first layout to appear twice.
#[aoc(day24, part1, plain)]
pub fn part1_plain(scan: &Scan) -> u32 {
    let (mut layout, mut seen) = (scan.0.clone(), FxHashSet::default());
    while seen.insert(biodiversity(&layout)) {
        layout = next_minute(&layout);
    }
    biodiversity(&layout)
}

/// The bugs on all levels after 200 minutes.
#[aoc(day24, part2, plain)]
pub fn part2_plain(scan: &Scan) -> Result<u32> {
    scan.check_centre()?;
    let mut bugs: FxHashSet<Tile> = scan.0.find_all(|&bug| bug).map(|place| (0, place)).collect();
    let mut budget = Budget::new(MOST_BUGS).counting("bugs over all the minutes");
    for _ in 0..STEPS.get() {
        budget.spend(bugs.len() as u64)?;
        bugs = step_set(&bugs, nested_neighbours, |bug, count| BUGS.next(bug, count));
    }
    Ok(bugs.len() as u32)
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(scan: &Scan) -> Result<u32> {
    let step = |&bugs: &u32| fast::level::next_alone(bugs);
    Ok(cycle::find(biodiversity(&scan.0), LONGEST_WAIT, step)?.state)
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    scan.check_centre()?;
    let minutes = STEPS.get();
    let mut eris = fast::Eris::new(biodiversity(&scan.0), minutes);
    eris.advance(minutes);
    Ok(eris.bugs())
}

day!(
    2019, 24, "Planet of Discord",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
    params: &[&STEPS],
);
