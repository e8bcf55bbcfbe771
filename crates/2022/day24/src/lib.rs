//! # [Blizzard Basin](https://adventofcode.com/2022/day/24)
//!
//! Blizzards blow straight across a walled valley, and start again at the far side. How soon can we
//! cross it, and how soon cross, go back and cross again?
//!
//! **Keep every square where we could be as a grid of bits, and each minute spread it by a step and
//! clear the blizzards.** The gaps in the walls are safe to wait in, so arriving early never hurts,
//! and the trips can be taken one at a time. For the same reason the grid only gains squares from
//! one cycle of the weather to the next, and if it gains none there is no way through.
//!
//! Techniques: breadth-first search, bit sets.
//!
//! Limits: a trip may take about 2³⁴ ÷ (the valley's area) minutes. The top and bottom walls have
//! one gap each, anywhere, and no blizzard enters a gap.

mod sample;
mod show;
#[cfg(test)]
mod tests;
mod weather;

use std::cell::OnceCell;

use advent_algo::number::gcd;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use weather::{Squares, Weather};

const MOST_WORK: usize = 1 << 34;
/// A minute in a tiny valley still takes about as long as one with this many squares.
const LEAST_AREA: usize = 512;

/// The ground inside the walls.
pub struct Valley {
    ground: Grid<u8>,
    weather: Weather,
    /// The squares next to the entrance and the exit.
    doorsteps: [Point; 2],
    first_trip: OnceCell<Result<usize>>,
}

impl Valley {
    /// The minute at which a trip ends. Even trips start at the entrance, and odd ones at the exit.
    fn cross(
        &self,
        trip: usize,
        start: usize,
        mut watch: impl FnMut(usize, &Squares) -> Result<()>,
    ) -> Result<usize> {
        let (from, to) = (self.doorsteps[trip % 2], self.doorsteps[1 - trip % 2]);
        let (width, height) = (self.ground.width(), self.ground.height());
        let period = width / gcd(width, height) * height;
        let mut reached = self.weather.nowhere();
        let (mut spare, mut last_cycle) = (reached.clone(), reached.clone());
        let most_minutes = MOST_WORK / reached.capacity().max(LEAST_AREA);
        for minute in start + 1..=start + most_minutes {
            self.weather.spread(&reached, from, minute, &mut spare);
            std::mem::swap(&mut reached, &mut spare);
            watch(minute, &reached)?;
            if reached.contains(to) {
                return Ok(minute + 1);
            }
            if (minute - start).is_multiple_of(period) {
                ensure!(reached != last_cycle, "the blizzards leave no way through");
                last_cycle.clone_from(&reached);
            }
        }
        bail!("there is no way through within {most_minutes} minutes, the limit at this size")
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
    let doorsteps =
        [(gaps[0], 0), (gaps[1], height - 1)].map(|(x, y)| Point::new(x as i64, y as i64));
    let ground = Grid::from_fn(width, height, |at| map[at + Point::new(1, 1)]);
    Ok(Valley { weather: Weather::new(&ground), ground, doorsteps, first_trip: OnceCell::new() })
}

/// The minutes to cross the valley.
#[aoc(day24, part1)]
pub fn part1(valley: &Valley) -> Result<usize> {
    valley.first_trip.get_or_init(|| valley.cross(0, 0, |_, _| Ok(()))).clone()
}

/// The minutes to cross it three times.
#[aoc(day24, part2)]
pub fn part2(valley: &Valley) -> Result<usize> {
    (1..3).try_fold(part1(valley)?, |minute, trip| valley.cross(trip, minute, |_, _| Ok(())))
}

day!(2022, 24, "Blizzard Basin", show: show::frames);
