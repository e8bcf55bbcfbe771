//! # [Unstable Diffusion](https://adventofcode.com/2022/day/23)
//!
//! Elves spread out over endless ground. Each round, an elf with company proposes a step to the
//! first side that is clear, in an order that rotates, and takes it unless another wants the same
//! square. How loose are they after ten rounds, and when do they stop?
//!
//! **Keep the elves as a set of points, and collect every proposal before anyone moves.**
//!
//! Techniques: cellular automata, simulation, bit sets, vector code.
//!
//! Limits: at most 65,536 rows and columns. The elves must stop within about 2³⁴ ÷ (the area that
//! they cover) rounds, and at most 2²⁰. For the plain solver, rounds times elves may be 30,000,000.
//! Samples stop growing at scale 20.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Bounds, Direction, Grid, Point};
use advent_puzzle::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

const LONGEST_SIDE: usize = 65_536;
const MOST_TURNS: u64 = 30_000_000;
const ROUNDS: usize = 10;
/// The order of the first round.
const SIDES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// Where the elves start.
pub struct Grove(Grid<bool>);

/// The squares that have an elf. The ground has no edge.
type Elves = FxHashSet<Point>;

impl Grove {
    fn elves(&self) -> Elves {
        self.0.find_all(|&is_elf| is_elf).collect()
    }
}

/// Where an elf wants to go in a round, which is counted from 0.
fn proposal(elves: &Elves, elf: Point, round: usize) -> Option<Point> {
    let is_free = |square: &Point| !elves.contains(square);
    if elf.neighbours8().iter().all(is_free) {
        return None;
    }
    let is_clear = |side: &Direction| {
        let ahead = elf + *side;
        [ahead + side.turn_left(), ahead, ahead + side.turn_right()].iter().all(is_free)
    };
    let side = (round..round + 4).map(|turn| SIDES[turn % 4]).find(is_clear)?;
    Some(elf + side)
}

/// Plays a round, and says whether any elf moved.
fn spread(elves: &mut Elves, round: usize) -> bool {
    let mut wanted_by: FxHashMap<Point, Vec<Point>> = FxHashMap::default();
    for &elf in elves.iter() {
        if let Some(square) = proposal(elves, elf, round) {
            wanted_by.entry(square).or_default().push(elf);
        }
    }
    wanted_by.retain(|_, rivals| rivals.len() == 1);
    for (&square, alone) in &wanted_by {
        elves.remove(&alone[0]);
        elves.insert(square);
    }
    !wanted_by.is_empty()
}

/// Reads a map of elves (`#`) and ground (`.`).
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Grove> {
    let map = parse_all(bool_grid, input)?;
    ensure!(
        map.width().max(map.height()) <= LONGEST_SIDE,
        "the limit is {LONGEST_SIDE} rows and columns"
    );
    Ok(Grove(map))
}

/// The empty ground among the elves after ten rounds.
#[aoc(day23, part1, plain)]
pub fn part1_plain(grove: &Grove) -> u64 {
    let mut elves = grove.elves();
    for round in 0..ROUNDS {
        spread(&mut elves, round);
    }
    let rectangle = Bounds::around(elves.iter().copied());
    rectangle.map_or(0, |it| it.width() * it.height()) - elves.len() as u64
}

/// The first round in which no elf moves.
#[aoc(day23, part2, plain)]
pub fn part2_plain(grove: &Grove) -> Result<u64> {
    let (mut elves, mut round) = (grove.elves(), 0);
    let mut budget = Budget::new(MOST_TURNS).counting("turns of an elf");
    while spread(&mut elves, round) {
        budget.spend(elves.len() as u64)?;
        round += 1;
    }
    Ok(round as u64 + 1)
}

/// Part 1, tuned.
#[aoc(day23, part1)]
pub fn part1(grove: &Grove) -> Result<u64> {
    let mut crowd = fast::Crowd::new(grove);
    for _ in 0..ROUNDS {
        crowd.spread()?;
    }
    Ok(crowd.empty_ground())
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(grove: &Grove) -> Result<u64> {
    let mut crowd = fast::Crowd::new(grove);
    while crowd.spread()? {}
    Ok(crowd.rounds)
}

day!(
    2022, 23, "Unstable Diffusion",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
