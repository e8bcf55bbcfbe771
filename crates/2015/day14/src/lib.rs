//! # [Reindeer Olympics](https://adventofcode.com/2015/day/14)
//!
//! Each reindeer flies and rests in turns. How far has the leader gone after 2,503 seconds? And how
//! many points has the best one, if each second gives one to all who are in the lead?
//!
//! **A reindeer's distance at any second is its whole turns and a part of one.** The points are
//! counted second by second.
//!
//! Techniques: closed form, simulation.
//!
//! Limits: at most 1,000 reindeer and 100,000 seconds.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const SECONDS: Param<u32> = Param::new("seconds", 2503, 0..=100_000);
const MOST_REINDEER: usize = 1000;

/// How one reindeer flies.
pub struct Reindeer {
    speed: u32,
    flight: u32,
    rest: u32,
}

impl Reindeer {
    fn distance_after(&self, seconds: u32) -> u64 {
        let turn = self.flight.saturating_add(self.rest);
        let in_the_air = seconds / turn * self.flight + self.flight.min(seconds % turn);
        u64::from(self.speed) * u64::from(in_the_air)
    }
}

fn reindeer(input: &str) -> Parsed<'_, Reindeer> {
    let speed = (word, literal(" can fly "), number, literal(" km/s for "));
    let times = (number_in(1..=u32::MAX), literal(" seconds, but then must rest for "), number);
    (speed, times, literal(" seconds."))
        .map(|((_, _, speed, _), (flight, _, rest), _)| Reindeer { speed, flight, rest })
        .parse(input)
}

/// Reads one reindeer a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Vec<Reindeer>> {
    let herd = parse_all(lines(reindeer), input)?;
    let count = herd.len();
    ensure!(count <= MOST_REINDEER, "there are {count} reindeer; the limit is {MOST_REINDEER}");
    Ok(herd)
}

/// The winning distance.
#[aoc(day14, part1)]
pub fn part1(herd: &[Reindeer]) -> u64 {
    let seconds = SECONDS.get();
    herd.iter().map(|reindeer| reindeer.distance_after(seconds)).fold(0, u64::max)
}

/// The winning points.
#[aoc(day14, part2)]
pub fn part2(herd: &[Reindeer]) -> u32 {
    let (mut points, mut distances) = (vec![0; herd.len()], Vec::new());
    for second in 1..=SECONDS.get() {
        distances.clear();
        distances.extend(herd.iter().map(|reindeer| reindeer.distance_after(second)));
        let lead = distances.iter().copied().fold(0, u64::max);
        for (points, &distance) in points.iter_mut().zip(&distances) {
            *points += u32::from(distance == lead);
        }
    }
    points.into_iter().fold(0, u32::max)
}

day!(
    2015, 14, "Reindeer Olympics",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&SECONDS],
);
