//! # [Blizzard Basin](https://adventofcode.com/2022/day/24)
//!
//! Blizzards blow straight across a walled valley, and start again at the far side. How soon can we
//! cross it, and how soon cross, go back and cross again?
//!
//! **The weather depends only on the minute, so search over pairs of a square and a minute.**
//!
//! Techniques: breadth-first search, modular arithmetic, bit sets, vector code.
//!
//! Limits: a trip may take about 2³⁴ ÷ (the valley's area) minutes, and in the plain solver
//! 4,000,000 states. The top and bottom walls have one gap each, anywhere. A blizzard that comes to
//! a gap starts again, as at a wall.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::number::gcd;
use advent_algo::search;
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use fast::Expedition;

/// The ground inside the walls, with the blizzards where they start.
pub struct Valley {
    ground: Grid<u8>,
    /// The entrance and the exit, which lie just outside the ground.
    gaps: [Point; 2],
    shared: fast::Shared,
}

impl Valley {
    /// The minutes after which every blizzard is back where it started.
    fn period(&self) -> usize {
        let (width, height) = (self.ground.width(), self.ground.height());
        width / gcd(width, height) * height
    }

    /// Looks back along each way, to where a blizzard would have had to start.
    fn has_blizzard(&self, at: Point, minute: usize) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let origin = at - way.step() * minute as i64;
            Direction::from_arrow(*self.ground.get_wrapping(origin)) == Some(way)
        })
    }

    fn is_safe(&self, at: Point, minute: usize) -> bool {
        self.gaps.contains(&at) || (self.ground.contains(at) && !self.has_blizzard(at, minute))
    }

    /// The minute at which a trip ends. Even trips start at the entrance, and odd ones at the exit.
    fn cross(&self, trip: usize, start: usize) -> Result<usize> {
        let (from, to) = (self.gaps[trip % 2], self.gaps[1 - trip % 2]);
        let period = self.period();
        let moves = |&(at, minute): &(Point, usize)| {
            let squares = at.neighbours4().into_iter().chain([at]);
            let states = squares.map(move |square| (square, (minute + 1) % period));
            states.filter(|&(square, then)| self.is_safe(square, then))
        };
        let route = search::breadth_first([(from, start % period)], moves, |&(at, _)| at == to)?;
        Ok(start + route.ok_or("the blizzards leave no way through")?.cost as usize)
    }
}

/// Reads the map, with its walls.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Valley> {
    let map = parse_all(byte_grid("`#`, `.` or an arrow", b"#.<>^v"), input)?;
    ensure!(map.width().min(map.height()) > 2, "there is no ground inside the walls");
    let (width, height) = (map.width() - 2, map.height() - 2);
    let mut gaps = Vec::new();
    for (y, row) in map.rows().enumerate() {
        let is_end = y == 0 || y > height;
        let gap = is_end.then(|| row[1..=width].iter().position(|&square| square == b'.'));
        let gap = gap
            .map(|gap| gap.ok_or_else(|| Error::new("this wall has no gap").at(y + 1, 1)))
            .transpose()?;
        let is_wall = |x: usize| x == 0 || x > width || is_end && gap != Some(x - 1);
        if let Some(x) = (0..row.len()).find(|&x| (row[x] == b'#') != is_wall(x)) {
            let message =
                if is_wall(x) { "expected a wall" } else { "this wall is inside the valley" };
            return Err(Error::new(message).at(y + 1, x + 1));
        }
        gaps.extend(gap);
    }
    let gaps = [Point::new(gaps[0] as i64, -1), Point::new(gaps[1] as i64, height as i64)];
    let ground = Grid::from_fn(width, height, |at| map[at + Point::new(1, 1)]);
    Ok(Valley { ground, gaps, shared: fast::Shared::default() })
}

/// The minutes to cross the valley.
#[aoc(day24, part1, plain)]
pub fn part1_plain(valley: &Valley) -> Result<usize> {
    valley.cross(0, 0)
}

/// The minutes to cross it three times. A gap is safe to wait in, so arriving early never hurts.
#[aoc(day24, part2, plain)]
pub fn part2_plain(valley: &Valley) -> Result<usize> {
    (0..3).try_fold(0, |minute, trip| valley.cross(trip, minute))
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(valley: &Valley) -> Result<usize> {
    Expedition::new(valley).first_trip()
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(valley: &Valley) -> Result<usize> {
    let expedition = Expedition::new(valley);
    (1..3).try_fold(part1(valley)?, |minute, trip| expedition.cross(trip, minute, |_, _| Ok(())))
}

day!(
    2022, 24, "Blizzard Basin",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
