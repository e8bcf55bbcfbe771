//! # [Beacon Exclusion Zone](https://adventofcode.com/2022/day/15)
//!
//! Each sensor rules out other beacons as near as its own. How many places on one row are ruled
//! out, and which single place in a large square is not?
//!
//! **Measured along the diagonals a sensor's diamond is a square, so cutting each one out of the
//! search area leaves a few rectangles.** What is left is exactly the uncovered places, so the gap
//! may lie anywhere, and a second one is noticed.
//!
//! Techniques: geometry, ranges.
//!
//! Limits: 1,000 sensors, with coordinates that fit 32 bits. The parameters `row` and `limit` set
//! part 1's row and part 2's square.

mod sample;
#[cfg(test)]
mod tests;
mod tilted;

use advent_algo::RangeSet;
use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::preceded;
use tilted::Tilted;

const ROW: Param<i32> = Param::new("row", 2_000_000, i32::MIN..=i32::MAX);
const LIMIT: Param<i32> = Param::new("limit", 4_000_000, 0..=i32::MAX);
const FREQUENCY_PER_COLUMN: i64 = 4_000_000;
const MOST_SENSORS: usize = 1000;

/// A sensor and its nearest beacon.
pub struct Sensor {
    place: Point,
    beacon: Point,
}

impl Sensor {
    fn reach(&self) -> i64 {
        self.place.manhattan(self.beacon) as i64
    }
}

fn point(input: &str) -> Parsed<'_, Point> {
    let coordinate = |label| preceded(literal(label), number::<i32>).map(i64::from);
    (coordinate("x="), coordinate(", y=")).map(|(x, y)| Point::new(x, y)).parse(input)
}

/// Reads one sensor a line.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Vec<Sensor>> {
    let sensor = (literal("Sensor at "), point, literal(": closest beacon is at "), point)
        .map(|(_, place, _, beacon)| Sensor { place, beacon });
    let sensors = parse_all(lines(sensor), input)?;
    ensure!(sensors.len() <= MOST_SENSORS, "the limit is {MOST_SENSORS} sensors");
    Ok(sensors)
}

/// The places on the row where no beacon can be.
#[aoc(day15, part1)]
pub fn part1(sensors: &[Sensor]) -> u128 {
    let row = i64::from(ROW.get());
    let span = |sensor: &Sensor| {
        let spare = sensor.reach() - (sensor.place.y - row).abs();
        (spare >= 0).then(|| sensor.place.x - spare..=sensor.place.x + spare)
    };
    let mut covered: RangeSet<_> = sensors.iter().filter_map(span).collect();
    for Sensor { beacon, .. } in sensors.iter().filter(|sensor| sensor.beacon.y == row) {
        covered.remove(beacon.x..=beacon.x);
    }
    covered.count()
}

/// The tuning frequency of the only place that no sensor covers.
#[aoc(day15, part2)]
pub fn part2(sensors: &[Sensor]) -> Result<i64> {
    let limit = i64::from(LIMIT.get());
    let mut uncovered = vec![Tilted::diamond(Point::ORIGIN, 2 * limit)];
    for sensor in sensors {
        let diamond = Tilted::diamond(sensor.place, sensor.reach());
        let pieces = uncovered.iter().flat_map(|piece| piece.without(diamond));
        uncovered = pieces.filter(|piece| piece.points(limit).next().is_some()).collect();
    }
    match uncovered.iter().flat_map(|piece| piece.points(limit)).take(2).collect_vec()[..] {
        [] => bail!("the sensors cover every place from 0 to {limit}"),
        [gap] => Ok(gap.x * FREQUENCY_PER_COLUMN + gap.y),
        [one, other, ..] => bail!(
            "more than one place is uncovered, such as {},{} and {},{}",
            one.x,
            one.y,
            other.x,
            other.y
        ),
    }
}

day!(
    2022, 15, "Beacon Exclusion Zone",
    lesson: include_str!("../README.md"),
    params: &[&ROW, &LIMIT],
);
