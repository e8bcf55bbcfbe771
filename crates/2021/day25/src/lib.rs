//! # [Sea Cucumber](https://adventofcode.com/2021/day/25)
//!
//! Two herds shuffle over a sea floor whose opposite edges are joined. In each step all of the
//! east-facing herd move that have a free square ahead, and then all of the south-facing herd do.
//! When do they jam?
//!
//! **Each herd is a grid of bits, so hundreds of cucumbers move in a few operations.** After a
//! herd's move, a square holds one of its members if the one there was blocked, or if it was free
//! and one stood behind it. Herds that never jam must come back to an earlier state, and are
//! refused when they do.
//!
//! Techniques: cellular automata, bit sets, cycle detection.
//!
//! Limits: at most 65,536 rows and columns. The herds must stop within 2³⁴ ÷ squares steps, and at
//! most 2²⁰. Herds that repeat are an error.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_automata::cycle;
use advent_puzzle::prelude::*;

/// Where the two herds are.
#[derive(Clone, PartialEq)]
pub struct Herds {
    east: BitGrid,
    south: BitGrid,
}

/// Reads a map of `>`, `v` and `.`.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Herds> {
    let [east, south] = parse_all(BitGrid::parser("`>`, `v` or `.`", *b">v", b'.'), input)?;
    Ok(Herds { east, south })
}

/// The first step in which nobody moves.
#[aoc(day25, part1)]
pub fn part1(herds: &Herds) -> Result<u64> {
    let limit = herds.east.step_limit();
    match cycle::settle(herds.clone(), limit, Herds::step) {
        Ok((_, moving_steps)) => Ok(moving_steps + 1),
        Err(cycle::Error::Oscillates { period }) => {
            bail!("the herds never stop: they repeat every {period} steps")
        }
        Err(_) => bail!("the herds do not stop within {limit} steps, the limit at this size"),
    }
}

impl Herds {
    fn step(&self) -> Self {
        let [east] = Shuffle::<1, 0>.step([&self.east, &self.south]);
        let [south] = Shuffle::<0, 1>.step([&self.south, &east]);
        Self { east, south }
    }
}

/// The move of the herd that faces this way.
struct Shuffle<const DX: i32, const DY: i32>;

impl<const DX: i32, const DY: i32> BitRule<2, 1> for Shuffle<DX, DY> {
    const WRAPS: bool = true;

    #[inline(always)]
    fn next<A: Around>(&self, [herd, others]: [A; 2]) -> [A::Bits; 1] {
        let blocked = herd.here() & (herd.at(DX, DY) | others.at(DX, DY));
        let arriving = herd.at(-DX, -DY) & !(herd.here() | others.here());
        [blocked | arriving]
    }
}

day!(2021, 25, "Sea Cucumber", show: show::frames);
