//! # [Parabolic Reflector Dish](https://adventofcode.com/2023/day/14)
//!
//! Round rocks roll across a platform when it tilts, and square ones stay. Find the load on the
//! north side after one tilt, and after a billion spins of north, west, south and east.
//!
//! **The rocks soon come back to an arrangement that they had before, so the billionth spin can be
//! looked up in the cycle.** Whole arrangements are compared, since loads repeat by chance.
//!
//! Techniques: cycle detection, vector code.
//!
//! Limits: the rocks must repeat within 100,000 spins, and before spins times cells reach 2²⁸, with
//! rows rounded up to 64 cells.
//! Samples do not scale.

mod sample;
mod show;
mod spinner;
#[cfg(test)]
mod tests;

use advent_algo::{Orbit, ones};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use spinner::Spinner;

const SPINS: u64 = 1_000_000_000;
const SPIN: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const MOST_SPINS: usize = 100_000;
const MOST_CELLS_SPUN: usize = 1 << 28;

/// The rocks: `O` for round and `#` for square.
#[derive(Clone)]
pub struct Platform(Grid<u8>);

/// A bit for each round rock. Every row starts a new word.
type Arrangement = Vec<u64>;

impl Platform {
    fn tilt(&mut self, towards: Direction) {
        let (width, height) = (self.0.width() as isize, self.0.height() as isize);
        let (lanes, across, length, along) = match towards {
            Direction::Up | Direction::Down => (width, 1, height, width),
            Direction::Left | Direction::Right => (height, width, width, 1),
        };
        let is_forward = matches!(towards, Direction::Up | Direction::Left);
        let (edge, step) = if is_forward { (0, along) } else { ((length - 1) * along, -along) };
        let cells = self.0.cells_mut();
        for first in (0..lanes).map(|lane| edge + lane * across) {
            let mut free = first;
            for at in (0..length).map(|index| first + index * step) {
                if cells[at as usize] == b'O' {
                    cells.swap(free as usize, at as usize);
                    free += step;
                } else if cells[at as usize] == b'#' {
                    free = at + step;
                }
            }
        }
    }

    fn spin(&mut self) -> Arrangement {
        for towards in SPIN {
            self.tilt(towards);
        }
        self.arrangement()
    }

    fn arrangement(&self) -> Arrangement {
        let word =
            |cells: &[u8]| cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == b'O'));
        self.0.rows().flat_map(|row| row.chunks(64).map(word)).collect()
    }

    fn round_rocks(&self, arrangement: &[u64]) -> impl Iterator<Item = Point> {
        let words = self.0.width().div_ceil(64);
        arrangement.iter().enumerate().flat_map(move |(index, &word)| {
            let (left, y) = (index % words * 64, index / words);
            ones(word).map(move |bit| Point::new((left + bit) as i64, y as i64))
        })
    }

    fn load(&self, arrangement: &[u64]) -> usize {
        self.round_rocks(arrangement).map(|rock| self.0.height() - rock.y as usize).sum()
    }

    /// `spin` gives the arrangement after each spin in turn.
    fn orbit(&self, mut spin: impl FnMut() -> Arrangement) -> Result<Orbit<Arrangement>> {
        let start = self.arrangement();
        let most = MOST_SPINS.min(MOST_CELLS_SPUN / (64 * start.len()));
        Ok(Orbit::find(start, most, |_| spin())
            .ok_or(format!("the rocks do not repeat within {most} spins"))?)
    }
}

/// Reads a rectangle of `O`, `#` and `.`.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Platform> {
    parse_all(byte_grid("`O`, `#` or `.`", b"O#."), input).map(Platform)
}

/// The load after a tilt to the north.
#[aoc(day14, part1)]
pub fn part1(platform: &Platform) -> usize {
    let mut tilted = platform.clone();
    tilted.tilt(Direction::Up);
    tilted.load(&tilted.arrangement())
}

/// The load after a billion spins.
#[aoc(day14, part2)]
pub fn part2(platform: &Platform) -> Result<usize> {
    let Some(mut spinner) = Spinner::new(&platform.0) else { return part2_plain(platform) };
    Ok(platform.load(platform.orbit(|| spinner.spin())?.after(SPINS)))
}

/// Part 2, rolling one rock at a time.
#[aoc(day14, part2, plain)]
pub fn part2_plain(platform: &Platform) -> Result<usize> {
    let mut moving = platform.clone();
    Ok(platform.load(platform.orbit(|| moving.spin())?.after(SPINS)))
}

day!(2023, 14, "Parabolic Reflector Dish", show: show::frames);
