//! # [Race Condition](https://adventofcode.com/2024/day/20)
//!
//! Once in a race, a runner may pass through walls, for 2 steps or in part 2 for 20. Count the
//! cheats that save at least 100 steps.
//!
//! **A cheat's time is the steps from the start to where it begins, plus its length, plus the steps
//! from where it ends to the finish.** Two searches give those for every square, on any map.
//!
//! Techniques: breadth-first search, geometry, vector code.
//!
//! Limits: any rectangle of up to 1,000,000 squares. The track may fork and have dead ends.

mod fast;
mod sample;
mod show;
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
const NO_TRACK: &str = "there is no track from `S` to `E`";

/// The map, and the two ends of the race.
pub struct Track {
    map: Grid<u8>,
    start: Point,
    end: Point,
    /// What the tuned parts share.
    searched: OnceCell<[Grid<i32>; 2]>,
}

/// The fewest steps from the start to each square, and from each to the end.
struct Race {
    from_start: Grid<Option<i32>>,
    to_end: Grid<Option<i32>>,
    /// The most steps that the race may take with a good cheat.
    allowed: i32,
}

impl Track {
    fn race(&self) -> Result<Race> {
        let [from_start, to_end] = [self.start, self.end].map(|origin| {
            let steps = self.map.distances(origin, Point::neighbours4, |_, &to| to != b'#');
            steps.map(|steps| steps.map(u32::cast_signed))
        });
        let honest = from_start[self.end].ok_or(NO_TRACK)?;
        Ok(Race { from_start, to_end, allowed: honest - SAVING.get() })
    }

    fn count_cheats(&self, longest: i64) -> Result<usize> {
        let (race, leaps) = (self.race()?, leaps(longest));
        let on_track = race.from_start.find_all(Option::is_some);
        Ok(on_track.map(|square| race.good_landings(square, &leaps).count()).sum())
    }
}

impl Race {
    /// Where the cheats from `square` that save enough end.
    fn good_landings(&self, square: Point, leaps: &[(Point, i32)]) -> impl Iterator<Item = Point> {
        leaps.iter().filter_map(move |&(leap, length)| {
            let (so_far, rest) = (self.from_start[square]?, (*self.to_end.get(square + leap)?)?);
            (so_far + length + rest <= self.allowed).then_some(square + leap)
        })
    }
}

/// Each offset that a cheat can cover, with its length. One step alone never saves anything.
fn leaps(longest: i64) -> Vec<(Point, i32)> {
    let offsets = iproduct!(-longest..=longest, -longest..=longest).map(|(y, x)| Point::new(x, y));
    let leaps = offsets.map(|leap| (leap, leap.manhattan(Point::ORIGIN) as i32));
    leaps.filter(|&(_, length)| (2..=longest as i32).contains(&length)).collect()
}

/// Reads a map with an `S` and an `E`.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Track> {
    let map = parse_all(byte_grid("`.`, `#`, `S` or `E`", b".#SE"), input)?;
    ensure!(map.cells().len() <= MOST_SQUARES, "the map has more than {MOST_SQUARES} squares");
    let (start, end) = (only_cell(&map, b'S')?, only_cell(&map, b'E')?);
    Ok(Track { map, start, end, searched: OnceCell::new() })
}

/// How many cheats of 2 steps save enough.
#[aoc(day20, part1, plain)]
pub fn part1_plain(track: &Track) -> Result<usize> {
    track.count_cheats(SHORT_CHEAT)
}

/// How many cheats of up to 20 steps save enough.
#[aoc(day20, part2, plain)]
pub fn part2_plain(track: &Track) -> Result<usize> {
    track.count_cheats(LONG_CHEAT)
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(track: &Track) -> Result<usize> {
    fast::count_cheats(track, SHORT_CHEAT)
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(track: &Track) -> Result<usize> {
    fast::count_cheats(track, LONG_CHEAT)
}

day!(
    2024, 20, "Race Condition",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&SAVING],
    show: show::frames,
);
