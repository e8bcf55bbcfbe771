//! # [Monitoring Station](https://adventofcode.com/2019/day/10)
//!
//! Part 1 finds the asteroid that sees the most others. A laser there sweeps clockwise, and part 2
//! is the 200th asteroid that it destroys.
//!
//! **Two asteroids are in one line of sight when their offsets reduce to the same fraction, and a
//! table gives that for every offset.** Each asteroid looks only at those that follow it on the map,
//! where the first in a direction is the nearest, and sight is mutual. The laser's order is a sort
//! by how many stand in front, and then by angle, which cross products compare exactly.
//!
//! Techniques: geometry, number theory, sorting.
//!
//! Limits: a million cells and 20,000 asteroids. Part 2 needs one best place. Samples scale up to 40.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::cmp::Ordering;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_CELLS: usize = 1_000_000;
const MOST_ASTEROIDS: usize = 20_000;
const BET: usize = 200;

/// The asteroids in reading order, and how many others each sees.
pub struct Field {
    asteroids: Vec<Point>,
    size: Point,
    seen: OnceCell<Vec<u16>>,
}

impl Field {
    /// A number for a point or an offset, such that numbers subtract as points do.
    fn number(&self, point: Point) -> usize {
        (point.y * 2 * self.size.x + point.x) as usize
    }

    /// For the number of each forward offset, the number of the shortest in the same direction.
    fn directions(&self) -> Vec<u32> {
        let Point { x: width, y: height } = self.size;
        let mut directions = vec![0; self.number(self.size)];
        let offsets = (0..height).flat_map(|y| (1 - width..width).map(move |x| Point::new(x, y)));
        // The longest go first, so that the shortest in each direction has the last word.
        for offset in offsets.rev().filter(|offset| offset.y > 0 || offset.x > 0) {
            let multiples = (1..).map(|times| offset * times);
            for multiple in multiples.take_while(|at| at.x.abs() < width && at.y < height) {
                directions[self.number(multiple)] = self.number(offset) as u32;
            }
        }
        directions
    }

    fn seen(&self) -> &[u16] {
        self.seen.get_or_init(|| {
            let directions = self.directions();
            let places: Vec<_> = self.asteroids.iter().map(|&at| self.number(at)).collect();
            let (mut seen, mut last_looker) =
                (vec![0; places.len()], vec![u16::MAX; directions.len()]);
            for (looker, &place) in places.iter().enumerate() {
                let mut total = 0_u16;
                for (other, seen) in places[looker + 1..].iter().zip(&mut seen[looker + 1..]) {
                    let last = &mut last_looker[directions[other - place] as usize];
                    let is_visible =
                        u16::from(std::mem::replace(last, looker as u16) != looker as u16);
                    (total, *seen) =
                        (total.wrapping_add(is_visible), is_visible.wrapping_add(*seen));
                }
                seen[looker] += total;
            }
            seen
        })
    }
}

/// The order of two offsets, clockwise from straight up.
fn clockwise(a: Point, b: Point) -> Ordering {
    let is_left = |offset: Point| (offset.x, -offset.y) < (0, 0);
    is_left(a).cmp(&is_left(b)).then((a.y * b.x).cmp(&(a.x * b.y)))
}

/// Reads the map.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Field> {
    let map = parse_all(bool_grid, input)?;
    ensure!(map.cells().len() <= MOST_CELLS, "the map has over {MOST_CELLS} cells");
    let asteroids: Vec<_> = map.find_all(|&is_asteroid| is_asteroid).collect();
    ensure!(asteroids.len() <= MOST_ASTEROIDS, "the map has over {MOST_ASTEROIDS} asteroids");
    let size = Point::new(map.width() as i64, map.height() as i64);
    Ok(Field { asteroids, size, seen: OnceCell::new() })
}

/// The most asteroids that one of them sees.
#[aoc(day10, part1)]
pub fn part1(field: &Field) -> Result<u16> {
    Ok(*field.seen().iter().max().ok_or("the map has no asteroid")?)
}

/// 100 times the column, plus the row, of the 200th asteroid to be destroyed.
#[aoc(day10, part2)]
pub fn part2(field: &Field) -> Result<i64> {
    ensure!(field.asteroids.len() > BET, "the laser has fewer than {BET} asteroids to destroy");
    let most = part1(field)?;
    let best = field.seen().iter().positions(|&seen| seen == most).exactly_one();
    let station = field.asteroids[best.map_err(|_| "several asteroids tie for the station")?];
    let others = field.asteroids.iter().filter(|&&at| at != station);
    let mut offsets: Vec<_> = others.map(|&at| at - station).collect();
    let range = |offset: Point| offset.manhattan(Point::ORIGIN);
    offsets.sort_unstable_by(|&a, &b| clockwise(a, b).then_with(|| range(a).cmp(&range(b))));
    let rays = offsets.chunk_by(|&a, &b| clockwise(a, b).is_eq());
    let mut targets: Vec<_> = rays.flat_map(|ray| ray.iter().enumerate()).collect();
    targets.sort_by_key(|&(in_front, _)| in_front);
    let target = station + *targets[BET - 1].1;
    Ok(100 * target.x + target.y)
}

day!(2019, 10, "Monitoring Station");
