//! # [Particle Swarm](https://adventofcode.com/2017/day/20)
//!
//! Particles move with constant accelerations. Find the one that stays nearest the origin in the
//! long run, and count those that are left when all that collide have been removed.
//!
//! **Each coordinate is a quadratic in time, so both parts are algebra, and there is no need to
//! guess how many ticks are enough.**
//!
//! Techniques: closed form, simulation, linear algebra, vector code.
//!
//! Limits: at most 20,000 particles, with numbers within 100 million of zero, and 4 million pairs
//! whose paths meet. Particles that start in one place collide. Part 1 refuses an endless tie.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::{delimited, preceded};

const MOST_PARTICLES: usize = 20_000;
const LARGEST: i64 = 100_000_000;
const MOST_MEETINGS: usize = 4_000_000;

/// The coefficients of t², t and 1.
type Quadratic = [i64; 3];

/// Twice each coordinate after t ticks, so that the coefficients are whole.
pub struct Particle([Quadratic; 3]);

/// The whole times from 0 on at which a quadratic that is not all zeros is zero, earliest first.
fn whole_roots([a, b, c]: Quadratic) -> impl Iterator<Item = i64> {
    let candidates = if a == 0 {
        [(-c).checked_div(b), None]
    } else {
        // Only a perfect square gives whole times, and rounding finds its root exactly.
        let root = (((b * b - 4 * a * c).max(0) as f64).sqrt() + 0.5) as i64;
        [-a.signum(), a.signum()].map(|sign| Some((sign * root - b) / (2 * a)))
    };
    candidates.into_iter().flatten().filter(move |&time| time >= 0 && is_zero_at([a, b, c], time))
}

fn is_zero_at([a, b, c]: Quadratic, time: i64) -> bool {
    (a * time + b).checked_mul(time) == Some(-c)
}

impl Particle {
    /// In the end each coordinate keeps the sign of its first coefficient that is not 0.
    fn distance_in_the_end(&self) -> Quadratic {
        let positive = self.0.map(|axis| axis.max(axis.map(|coefficient| -coefficient)));
        array::from_fn(|power| positive.iter().map(|axis| axis[power]).sum())
    }

    fn first_meeting(&self, other: &Self) -> Option<i64> {
        let gaps: [Quadratic; 3] = array::from_fn(|axis| {
            array::from_fn(|power| self.0[axis][power] - other.0[axis][power])
        });
        let Some(&gap) = gaps.iter().find(|&&gap| gap != [0; 3]) else { return Some(0) };
        whole_roots(gap).find(|&time| gaps.iter().all(|&gap| is_zero_at(gap, time)))
    }
}

/// How many particles are left, given every pair that might meet. Meetings are taken in order of
/// time, and count only if both particles have lasted until then.
fn survivors(swarm: &[Particle], pairs: impl Iterator<Item = [usize; 2]>) -> Result<usize> {
    let meeting =
        |[one, other]: [usize; 2]| Some((swarm[one].first_meeting(&swarm[other])?, [one, other]));
    let mut meetings: Vec<_> = pairs.filter_map(meeting).take(MOST_MEETINGS + 1).collect();
    ensure!(meetings.len() <= MOST_MEETINGS, "the paths of over {MOST_MEETINGS} pairs meet");
    meetings.sort_unstable_by_key(|&(time, _)| time);
    let mut destroyed_at = vec![None; swarm.len()];
    for (time, pair) in meetings {
        if pair.iter().all(|&particle| destroyed_at[particle].is_none_or(|end| end == time)) {
            for particle in pair {
                destroyed_at[particle] = Some(time);
            }
        }
    }
    Ok(destroyed_at.iter().filter(|end| end.is_none()).count())
}

fn vector<'a>(opening: &'static str) -> impl TextParser<'a, [i64; 3]> {
    let value = |input: &'a str| number_in(-LARGEST..=LARGEST).parse(input.trim_start_matches(' '));
    let values = (value, preceded(literal(","), value), preceded(literal(","), value));
    delimited(literal(opening), values, literal(">")).map(Into::into)
}

/// Reads each particle's position, velocity and acceleration.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Vec<Particle>> {
    let particle = (vector("p=<"), vector(", v=<"), vector(", a=<")).map(|(p, v, a)| {
        Particle(array::from_fn(|axis| [a[axis], 2 * v[axis] + a[axis], 2 * p[axis]]))
    });
    let swarm = parse_all(lines(particle), input)?;
    ensure!(swarm.len() <= MOST_PARTICLES, "there are over {MOST_PARTICLES} particles");
    Ok(swarm)
}

/// The number of the particle that stays nearest the origin.
#[aoc(day20, part1)]
pub fn part1(swarm: &[Particle]) -> Result<usize> {
    match (0..swarm.len()).min_set_by_key(|&number| swarm[number].distance_in_the_end())[..] {
        [nearest] => Ok(nearest),
        [one, other, ..] => bail!("particles {one} and {other} stay equally near for ever"),
        [] => bail!("there are no particles"),
    }
}

/// How many particles never collide.
#[aoc(day20, part2, plain)]
pub fn part2_plain(swarm: &[Particle]) -> Result<usize> {
    survivors(swarm, (0..swarm.len()).array_combinations())
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(swarm: &[Particle]) -> Result<usize> {
    survivors(swarm, fast::pairs(swarm))
}

day!(
    2017, 20, "Particle Swarm",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
