//! # [Trick Shot](https://adventofcode.com/2021/day/17)
//!
//! A probe is launched at a rectangle, slowed by drag and pulled by gravity. Find the highest that
//! it can fly and still hit, and count the velocities that hit.
//!
//! **Only a limited range of velocities can hit, so fly them all.**
//!
//! Techniques: simulation, brute force, closed form, binary search.
//!
//! Limits: the target may lie anywhere within ±1,000,000. If it is level with the launcher and a
//! probe can come to rest above it, every lob falls through it, so it is refused as unbounded. The
//! plain solver takes at most 500,000,000 steps.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::sequence::preceded;

const FARTHEST: i64 = 1_000_000;
const MOST_STEPS: u64 = 500_000_000;

/// The lowest and highest coordinates of the target on one axis.
type Sides = (i64, i64);

/// The area to hit.
pub struct Target {
    across: Sides,
    heights: Sides,
}

/// How many launch velocities hit, and the top of the highest of their flights.
#[derive(Debug, Default, PartialEq)]
struct Hits {
    count: u64,
    highest: i64,
}

/// How far a probe goes while its speed falls by 1 a step to 0.
fn triangle(speed: i64) -> i64 {
    speed * (speed.abs() + 1) / 2
}

fn is_within((low, high): Sides, place: i64) -> bool {
    (low..=high).contains(&place)
}

impl Target {
    /// Every lob comes back down through height 0 exactly, however high it went.
    fn catches_every_lob(&self) -> bool {
        let mut speeds = self.across.0.min(0)..=self.across.1.max(0);
        is_within(self.heights, 0) && speeds.any(|speed| is_within(self.across, triangle(speed)))
    }

    fn is_hit_by(&self, (mut forward, mut up): (i64, i64), budget: &mut Budget) -> Result<bool> {
        let (mut x, mut y) = (0, 0);
        while up > 0 || y >= self.heights.0 {
            budget.spend(1)?;
            (x, y) = (x + forward, y + up);
            (forward, up) = (forward - forward.signum(), up - 1);
            if is_within(self.across, x) && is_within(self.heights, y) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn hits(&self) -> Result<Hits> {
        let Self { across: (left, right), heights: (bottom, top) } = *self;
        // A faster lob steps over the target both ways. It still passes height 0, but by then
        // drag has stopped it, and not above the target.
        let lingering = if is_within(self.heights, 0) { right.max(-left) } else { 0 };
        let fastest = top.max(-bottom).max(lingering);
        let (mut hits, mut budget) = (Hits::default(), Budget::new(MOST_STEPS));
        for up in bottom.min(0)..=fastest {
            for forward in left.min(0)..=right.max(0) {
                budget.spend(1)?;
                if self.is_hit_by((forward, up), &mut budget)? {
                    hits = Hits { count: hits.count + 1, highest: triangle(up.max(0)) };
                }
            }
        }
        Ok(hits)
    }
}

fn sides(input: &str) -> Parsed<'_, Sides> {
    let side = || number_in(-FARTHEST..=FARTHEST);
    match (side(), preceded(literal(".."), side())).parse(input)? {
        (_, (low, high)) if low > high => Err(reject(input, "this range runs backwards")),
        parsed => Ok(parsed),
    }
}

/// Reads the target's two ranges.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Target> {
    let target = (preceded(literal("target area: x="), sides), preceded(literal(", y="), sides));
    let (across, heights) = parse_all(target, input)?;
    let target = Target { across, heights };
    ensure!(
        !target.catches_every_lob(),
        "the answer is unbounded: a probe can fall straight through the target from any height"
    );
    Ok(target)
}

/// The top of the highest flight that hits.
#[aoc(day17, part1, plain)]
pub fn part1_plain(target: &Target) -> Result<i64> {
    Ok(target.hits()?.highest)
}

/// How many velocities hit.
#[aoc(day17, part2, plain)]
pub fn part2_plain(target: &Target) -> Result<u64> {
    Ok(target.hits()?.count)
}

/// Part 1, tuned.
#[aoc(day17, part1)]
pub fn part1(target: &Target) -> i64 {
    fast::hits(target).highest
}

/// Part 2, tuned.
#[aoc(day17, part2)]
pub fn part2(target: &Target) -> u64 {
    fast::hits(target).count
}

day!(
    2021, 17, "Trick Shot",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
