//! # [Race Condition](https://adventofcode.com/2024/day/20)
//!
//! Once in a race, a runner may pass through walls, for 2 steps or in part 2 for 20. Count the
//! cheats that save at least 100 steps.
//!
//! **A cheat's time is the steps from the start to where it begins, plus its length, plus the steps
//! from where it ends to the finish.** Two searches give those for every square, on any map.
//! `rings` then tries each leap on many squares at once.
//!
//! Techniques: breadth-first search, vector code.
//!
//! Limits: any rectangle of up to 1,000,000 squares. The track may fork and have dead ends.

mod rings;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::iproduct;

const SAVING: Param<i32> = Param::new("saving", 100, 1..=1_000_000);
const MOST_SQUARES: usize = 1_000_000;
const SHORT_CHEAT: i64 = 2;
const LONG_CHEAT: i64 = 20;
/// The steps to a wall, or to track that is out of reach.
const NEVER: i32 = 1 << 29;

/// The map, with an extra wall all round.
pub struct Track {
    map: Grid<u8>,
    start: Point,
    end: Point,
    steps: OnceCell<[Grid<i32>; 2]>,
}

/// The fewest steps from the start to each square, and from each to the end.
struct Race<'a> {
    from_start: &'a Grid<i32>,
    to_end: &'a Grid<i32>,
    /// The most steps that a good cheat may leave.
    allowed: i32,
}

impl Track {
    fn steps_from(&self, origin: Point) -> Grid<i32> {
        let mut steps = self.map.map(|_| NEVER);
        steps[origin] = 0;
        let (tiles, offsets, cells) = (self.map.cells(), self.map.offsets4(), steps.cells_mut());
        let (mut queue, mut done) =
            (vec![origin.y as usize * self.map.width() + origin.x as usize], 0);
        while let Some(&square) = queue.get(done) {
            for next in offsets.map(|offset| square.wrapping_add_signed(offset)) {
                if (tiles[next] != b'#') & (cells[next] == NEVER) {
                    cells[next] = cells[square] + 1;
                    queue.push(next);
                }
            }
            done += 1;
        }
        steps
    }

    fn race(&self) -> Result<Race<'_>> {
        let [from_start, to_end] =
            self.steps.get_or_init(|| [self.start, self.end].map(|origin| self.steps_from(origin)));
        ensure!(from_start[self.end] != NEVER, "there is no track from `S` to `E`");
        Ok(Race { from_start, to_end, allowed: from_start[self.end] - SAVING.get() })
    }
}

/// Each offset that a cheat can cover, with its length. One step alone never saves anything.
fn leaps(longest: i64) -> Vec<(Point, i32)> {
    let offsets = iproduct!(-longest..=longest, -longest..=longest).map(|(y, x)| Point::new(x, y));
    let leaps = offsets.map(|leap| (leap, leap.manhattan(Point::ORIGIN) as i32));
    leaps.filter(|&(_, length)| (2..=longest as i32).contains(&length)).collect()
}

fn count_long_cheats(race: &Race) -> usize {
    let leaps = leaps(LONG_CHEAT);
    let cheats_from = |(square, so_far): (Point, &i32)| {
        let is_good = |&&(leap, length): &&(Point, i32)| {
            race.to_end
                .get(square + leap)
                .is_some_and(|rest| so_far + length + rest <= race.allowed)
        };
        leaps.iter().filter(is_good).count()
    };
    race.from_start.iter().filter(|(_, steps)| **steps != NEVER).map(cheats_from).sum()
}

/// Reads a map with an `S` and an `E`.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Track> {
    let map = parse_all(byte_grid("`.`, `#`, `S` or `E`", b".#SE"), input)?;
    ensure!(map.cells().len() <= MOST_SQUARES, "the map has more than {MOST_SQUARES} squares");
    let find = |symbol| only_cell(&map, symbol).map(|at| at + Point::new(1, 1));
    let (start, end) = (find(b'S')?, find(b'E')?);
    Ok(Track { map: map.bordered(b'#'), start, end, steps: OnceCell::new() })
}

/// How many cheats of 2 steps save enough.
#[aoc(day20, part1)]
pub fn part1(track: &Track) -> Result<usize> {
    Ok(rings::count_cheats(&track.race()?, SHORT_CHEAT))
}

/// How many cheats of up to 20 steps save enough.
#[aoc(day20, part2)]
pub fn part2(track: &Track) -> Result<usize> {
    Ok(rings::count_cheats(&track.race()?, LONG_CHEAT))
}

/// Part 2, one cheat at a time.
#[aoc(day20, part2, plain)]
pub fn part2_plain(track: &Track) -> Result<usize> {
    Ok(count_long_cheats(&track.race()?))
}

day!(2024, 20, "Race Condition", params: &[&SAVING]);
