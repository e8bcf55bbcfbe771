//! # [Never Tell Me The Odds](https://adventofcode.com/2023/day/24)
//!
//! Hailstones fly in straight lines. Count the pairs whose paths, seen from above, will cross
//! within an area. Then find where to throw a rock from so that it hits them all.
//!
//! **The rock's equations for two hailstones differ only by linear terms, so elimination in whole
//! numbers finds the throw exactly.** It is then checked against every stone. Crossings are decided
//! in whole numbers too.
//!
//! Techniques: linear algebra, geometry, vector code.
//!
//! Limits: up to 10,000 stones, with positions up to 10¹⁸ and speeds up to 10⁶. The throw is in
//! whole numbers of 64 bits. Part 2 refuses stones whose linear equations do not fix it, as when
//! they all fly in one plane.

mod fast;
mod rock;
mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};

const FARTHEST: i64 = 10_i64.pow(18);
const FASTEST: i64 = 1_000_000;
const MOST_STONES: usize = 10_000;
const LEAST: Param<i64> = Param::new("least", 200_000_000_000_000, -FARTHEST..=FARTHEST);
const MOST: Param<i64> = Param::new("most", 400_000_000_000_000, -FARTHEST..=FARTHEST);

/// Something in flight.
pub struct Stone {
    position: [i128; 3],
    velocity: [i128; 3],
}

/// The `x` and the `y` of the test area.
type Area = RangeInclusive<i128>;

/// The cross product as seen from above, which is 0 if the two are parallel.
fn cross(a: [i128; 3], b: [i128; 3]) -> i128 {
    a[0] * b[1] - a[1] * b[0]
}

impl Stone {
    fn way_to(&self, place: [i128; 3]) -> [i128; 3] {
        std::array::from_fn(|axis| place[axis] - self.position[axis])
    }

    /// Whether the two paths ahead, seen from above, share a point in the area.
    fn crosses(&self, other: &Self, area: &Area) -> bool {
        let turn = cross(self.velocity, other.velocity);
        if turn == 0 {
            // Three stretches of one line share a point if each two of them do.
            let overlap = self.passes(other.position) || other.passes(self.position);
            return overlap && self.enters(area) && other.enters(area);
        }
        // Times and places are multiplied by `scale`, so that they are whole.
        let (apart, scale) = (self.way_to(other.position), turn.abs());
        let time = cross(apart, other.velocity) * turn.signum();
        let other_time = cross(apart, self.velocity) * turn.signum();
        let is_inside = |axis: usize| {
            let place = self.position[axis] * scale + self.velocity[axis] * time;
            (area.start() * scale..=area.end() * scale).contains(&place)
        };
        time >= 0 && other_time >= 0 && is_inside(0) && is_inside(1)
    }

    /// Whether `place` is on the path ahead, seen from above.
    fn passes(&self, place: [i128; 3]) -> bool {
        let way = self.way_to(place);
        let is_ahead = |axis: usize| way[axis] == 0 || way[axis] * self.velocity[axis] > 0;
        cross(way, self.velocity) == 0 && is_ahead(0) && is_ahead(1)
    }

    /// A path misses the area only by staying beyond one edge, or by having it all to one side.
    fn enters(&self, area: &Area) -> bool {
        let edges @ [least, most] = [*area.start(), *area.end()];
        let stays_beyond = |axis: usize| {
            let (place, speed) = (self.position[axis], self.velocity[axis]);
            (place < least && speed <= 0) || (place > most && speed >= 0)
        };
        let sides = iproduct!(edges, edges)
            .map(|(x, y)| cross(self.way_to([x, y, 0]), self.velocity).signum());
        !stays_beyond(0) && !stays_beyond(1) && sides.sum::<i128>().abs() < 4
    }

    /// Whether the two are ever in one place at one time, from now on.
    fn hits(&self, other: &Self) -> bool {
        let gap = |axis: usize| other.position[axis] - self.position[axis];
        let closing = |axis: usize| self.velocity[axis] - other.velocity[axis];
        let closes = |axis| gap(axis) == 0 || gap(axis).signum() == closing(axis).signum();
        [(0, 1), (1, 2), (2, 0)]
            .into_iter()
            .all(|(a, b)| closes(a) && gap(a) * closing(b) == gap(b) * closing(a))
    }
}

fn area() -> Result<Area> {
    let (least, most) = (LEAST.get(), MOST.get());
    ensure!(least <= most, "`least` is more than `most`");
    Ok(least.into()..=most.into())
}

/// Spaces may pad the columns.
fn triple<'a>(largest: i64) -> impl TextParser<'a, [i128; 3]> {
    let padded =
        move |input: &'a str| number_in(-largest..=largest).parse(input.trim_start_matches(' '));
    (padded, literal(","), padded, literal(","), padded)
        .map(|(x, _, y, _, z)| [x, y, z].map(i128::from))
}

/// Reads one position and velocity a line.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Vec<Stone>> {
    let stone = (triple(FARTHEST), literal(" @"), triple(FASTEST));
    let stones =
        parse_all(lines(stone.map(|(position, _, velocity)| Stone { position, velocity })), input)?;
    ensure!(stones.len() <= MOST_STONES, "there may be {MOST_STONES} hailstones");
    Ok(stones)
}

/// How many pairs of paths cross in the test area.
#[aoc(day24, part1, plain)]
pub fn part1_plain(stones: &[Stone]) -> Result<usize> {
    let area = area()?;
    Ok(stones.iter().array_combinations().filter(|[one, other]| one.crosses(other, &area)).count())
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(stones: &[Stone]) -> Result<usize> {
    Ok(fast::count(stones, &area()?))
}

/// The sum of the coordinates from which the rock is thrown.
#[aoc(day24, part2)]
pub fn part2(stones: &[Stone]) -> Result<i128> {
    let rock = rock::only_candidate(stones)?;
    match stones.iter().position(|stone| !rock.hits(stone)) {
        Some(missed) => {
            Err(Error::new("the only throw that could hit every stone misses this one")
                .at(missed + 1, 1))
        }
        None => Ok(rock.position.iter().sum()),
    }
}

day!(
    2023, 24, "Never Tell Me The Odds",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&LEAST, &MOST],
);
