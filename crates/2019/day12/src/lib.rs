//! # [The N-Body Problem](https://adventofcode.com/2019/day/12)
//!
//! Moons pull each other by one unit a step along each axis. Part 1 is their energy after 1,000
//! steps, and part 2 the steps until they are back where they began.
//!
//! **The axes are independent, and each retraces its steps once all its moons stand still.** The
//! motion is the same run backwards, so the first standstill is either the start again or halfway
//! to it. The whole system repeats at the least common multiple of the three periods.
//!
//! Techniques: simulation, cycle detection, number theory, vector code.
//!
//! Limits: 100 moons, within a million of the origin. In part 2 each axis must come to a standstill
//! within 20 million steps, or fewer for over four moons. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::lcm;
use advent_puzzle::prelude::*;
use nom::sequence::{preceded, terminated};

const STEPS: Param<u32> = Param::new("steps", 1000, 0..=100_000);
const MOST_MOONS: usize = 100;
const FARTHEST: i64 = 1_000_000;
const MOST_STEPS: u64 = 20_000_000;

/// Where the moons begin along each axis.
pub struct Moons([Vec<i64>; 3]);

struct Axis {
    positions: Vec<i64>,
    velocities: Vec<i64>,
}

impl Axis {
    fn new(start: &[i64]) -> Self {
        Self { positions: start.to_vec(), velocities: vec![0; start.len()] }
    }

    fn step(&mut self) {
        for (velocity, position) in self.velocities.iter_mut().zip(&self.positions) {
            // An `Ordering` as a number is -1, 0 or 1.
            *velocity += self.positions.iter().map(|other| other.cmp(position) as i64).sum::<i64>();
        }
        self.positions.iter_mut().zip(&self.velocities).for_each(|(at, velocity)| *at += velocity);
    }
}

/// The steps until one axis is as it began, if it comes to a standstill within `most_steps`.
fn period(start: &[i64], most_steps: u64) -> Option<u64> {
    let mut axis = Axis::new(start);
    let steps = (1..=most_steps).find(|_| {
        axis.step();
        axis.velocities.iter().all(|&velocity| velocity == 0)
    })?;
    Some(if axis.positions == start { steps } else { 2 * steps })
}

fn common_period(periods: [u64; 3]) -> Result<u64> {
    Ok(lcm(periods).ok_or("the moons' period needs over 64 bits")?)
}

/// Reads one moon a line.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Moons> {
    let after = |text| preceded(literal(text), number_in(-FARTHEST..=FARTHEST));
    let moon = terminated((after("<x="), after(", y="), after(", z=")), literal(">"));
    let moons = parse_all(lines(moon.map(<[i64; 3]>::from)), input)?;
    ensure!(moons.len() <= MOST_MOONS, "there are over {MOST_MOONS} moons");
    Ok(Moons([0, 1, 2].map(|axis| moons.iter().map(|moon| moon[axis]).collect())))
}

/// The total energy after 1,000 steps.
#[aoc(day12, part1)]
pub fn part1(moons: &Moons) -> u128 {
    let mut axes = moons.0.each_ref().map(|start| Axis::new(start));
    (0..STEPS.get()).for_each(|_| axes.iter_mut().for_each(Axis::step));
    let energy = |moon: usize| {
        let potential: i64 = axes.iter().map(|axis| axis.positions[moon].abs()).sum();
        let kinetic: i64 = axes.iter().map(|axis| axis.velocities[moon].abs()).sum();
        potential as u128 * kinetic as u128
    };
    (0..moons.0[0].len()).map(energy).sum()
}

/// The steps until the moons are as they began.
#[aoc(day12, part2, plain)]
pub fn part2_plain(moons: &Moons) -> Result<u64> {
    let most_steps = MOST_STEPS * 16 / (moons.0[0].len() as u64).max(4).pow(2);
    let period = |axis: usize| {
        let endless = || format!("the moons come to no standstill in {most_steps} steps");
        period(&moons.0[axis], most_steps).ok_or_else(endless)
    };
    common_period([period(0)?, period(1)?, period(2)?])
}

/// Part 2, tuned.
#[aoc(day12, part2)]
pub fn part2(moons: &Moons) -> Result<u64> {
    fast::periods(&moons.0, MOST_STEPS).map_or_else(|| part2_plain(moons), common_period)
}

day!(
    2019, 12, "The N-Body Problem",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&STEPS],
);
