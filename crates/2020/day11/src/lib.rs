//! # [Seating System](https://adventofcode.com/2020/day/11)
//!
//! People take a seat that has nobody near it, and leave one that has a crowd near it, all at once
//! and round after round. How many are seated when nothing changes any more?
//!
//! **Who is near a seat never changes, so list that once, and then step the room until it stays the
//! same.** "Near" first means the eight squares around, and then the first seat in each of eight
//! directions.
//!
//! Techniques: cellular automata, grids, bit sets.
//!
//! Limits: at most 65,536 rows and columns. The seats must settle within 2³⁴ ÷ squares rounds, at
//! most 2²⁰, and an eighth of that in part 2. Seats that oscillate are an error for that part. The
//! plain solver takes a million squares, and 200 million ÷ squares rounds.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_automata::cycle;
use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const FLOOR: u8 = b'.';
const EMPTY: u8 = b'L';
const TAKEN: u8 = b'#';
const LONGEST_SIDE: usize = 65_536;
const MOST_PLAIN_SQUARES: usize = 1_000_000;
/// The plain solver's rounds times squares.
const MOST_PLAIN_WORK: u64 = 200_000_000;

/// The waiting area.
pub struct Room {
    map: Grid<u8>,
    /// The tuned solver's copy, which serves both parts.
    bits: OnceCell<fast::BitRoom>,
}

/// What makes people leave a seat.
#[derive(Clone, Copy)]
struct Habit {
    /// How many squares away they notice a seat.
    sight: usize,
    /// How many people are too many.
    crowd: usize,
}

const BY_TOUCH: Habit = Habit { sight: 1, crowd: 4 };
const BY_SIGHT: Habit = Habit { sight: usize::MAX, crowd: 5 };

impl Room {
    /// The first seat in each direction from the seat at `from`, if it is within `sight`.
    fn seats_near(&self, from: Point, sight: usize) -> Vec<Point> {
        if self.map[from] == FLOOR {
            return Vec::new();
        }
        let first = |step| self.map.ray(from, step).take(sight).find(|&(_, &it)| it != FLOOR);
        Point::ORIGIN.neighbours8().into_iter().filter_map(first).map(|(seat, _)| seat).collect()
    }

    fn seated_at_rest(&self, Habit { sight, crowd }: Habit) -> Result<usize> {
        let (width, height) = (self.map.width(), self.map.height());
        let squares = width * height;
        ensure!(squares <= MOST_PLAIN_SQUARES, "this solver takes {MOST_PLAIN_SQUARES} squares");
        let near = Grid::from_fn(width, height, |at| self.seats_near(at, sight));
        let rule = |&square: &u8, others: &[&u8]| {
            let people = others.iter().filter(|other| matches!(other, &&&TAKEN)).count();
            match square {
                EMPTY if people == 0 => TAKEN,
                TAKEN if people >= crowd => EMPTY,
                unchanged => unchanged,
            }
        };
        let round = |map: &Grid<u8>| step_grid(map, |at| near[at].iter().copied(), rule);
        let last = settle(self.map.clone(), MOST_PLAIN_WORK / squares as u64, round)?;
        Ok(last.find_all(|&square| square == TAKEN).count())
    }
}

/// The seating that a round leaves as it is.
fn settle<S: Clone + PartialEq>(start: S, limit: u64, round: impl FnMut(&S) -> S) -> Result<S> {
    match cycle::settle(start, limit, round) {
        Ok((last, _)) => Ok(last),
        Err(cycle::Error::Oscillates { period }) => {
            bail!("the seats never settle: they oscillate every {period} rounds")
        }
        Err(_) => bail!("the seats still change after {limit} rounds, the limit at this size"),
    }
}

/// Reads a map of floor (`.`), empty seats (`L`) and taken seats (`#`).
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Room> {
    let map = parse_all(byte_grid("`.`, `L` or `#`", &[FLOOR, EMPTY, TAKEN]), input)?;
    let side = map.width().max(map.height());
    ensure!(side <= LONGEST_SIDE, "a room has at most {LONGEST_SIDE} rows and columns");
    Ok(Room { map, bits: OnceCell::new() })
}

/// How many end up seated if they mind the squares around them.
#[aoc(day11, part1, plain)]
pub fn part1_plain(room: &Room) -> Result<usize> {
    room.seated_at_rest(BY_TOUCH)
}

/// How many end up seated if they mind the seats that they can see.
#[aoc(day11, part2, plain)]
pub fn part2_plain(room: &Room) -> Result<usize> {
    room.seated_at_rest(BY_SIGHT)
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(room: &Room) -> Result<usize> {
    fast::bits(room).seated_by_touch()
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(room: &Room) -> Result<usize> {
    fast::bits(room).seated_by_sight()
}

day!(
    2020, 11, "Seating System",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
