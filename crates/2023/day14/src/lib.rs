//! # [Parabolic Reflector Dish](https://adventofcode.com/2023/day/14)
//!
//! Round rocks roll across a platform when it tilts, and square ones stay. Find the load on the
//! north side after one tilt, and after a billion spins of north, west, south and east.
//!
//! **The rocks soon come back to an arrangement that they had before, so the billionth spin can be
//! looked up in the cycle.**
//!
//! Techniques: cycle detection, simulation, vector code.
//!
//! Limits: the rocks must repeat within 100,000 spins, and before spins times cells reach 2²⁸.
//! Samples do not scale.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::{Orbit, cycle};
use advent_grid::{Direction, Grid};
use advent_puzzle::prelude::*;

const SPINS: u64 = 1_000_000_000;
const SPIN: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const MOST_SPINS: u64 = 100_000;
const MOST_CELLS_SPUN: u64 = 1 << 28;

/// The rocks: `O` for round and `#` for square.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Platform(Grid<u8>);

impl Platform {
    /// Walks each row or column away from the edge that the rocks roll to.
    fn tilted(mut self, towards: Direction) -> Self {
        let back = towards.opposite().step();
        let edge: Vec<_> = self.0.points().filter(|&at| !self.0.contains(at + towards)).collect();
        for mut at in edge {
            let mut free = at;
            while let Some(&cell) = self.0.get(at) {
                if cell == b'O' {
                    self.0[at] = b'.';
                    self.0[free] = b'O';
                    free += back;
                } else if cell == b'#' {
                    free = at + back;
                }
                at += back;
            }
        }
        self
    }

    fn spun(&self) -> Self {
        SPIN.into_iter().fold(self.clone(), Self::tilted)
    }

    fn load(&self) -> u64 {
        let height = self.0.height() as u64;
        self.0.find_all(|&cell| cell == b'O').map(|rock| height - rock.y as u64).sum()
    }

    /// Every arrangement is kept, so a large platform is allowed fewer spins.
    fn most_spins(&self) -> u64 {
        MOST_SPINS.min(MOST_CELLS_SPUN / self.0.cells().len() as u64)
    }

    /// The platform after each spin, until it repeats.
    fn orbit(&self) -> Result<Orbit<Self>> {
        Ok(cycle::orbit(self.clone(), self.most_spins(), Self::spun)?)
    }
}

/// Reads a rectangle of `O`, `#` and `.`.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Platform> {
    parse_all(byte_grid("`O`, `#` or `.`", b"O#."), input).map(Platform)
}

/// The load after a tilt to the north.
#[aoc(day14, part1)]
pub fn part1(platform: &Platform) -> u64 {
    platform.clone().tilted(Direction::Up).load()
}

/// The load after a billion spins.
#[aoc(day14, part2, plain)]
pub fn part2_plain(platform: &Platform) -> Result<u64> {
    Ok(platform.orbit()?.after(SPINS).load())
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(platform: &Platform) -> Result<u64> {
    fast::final_load(platform).unwrap_or_else(|| part2_plain(platform))
}

day!(
    2023, 14, "Parabolic Reflector Dish",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
