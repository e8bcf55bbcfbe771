//! # [Trick Shot](https://adventofcode.com/2021/day/17)
//!
//! A probe is launched at a rectangle, slowed by drag and pulled by gravity. Find the highest that
//! it can fly and still hit, and count the velocities that hit.
//!
//! **The axes are independent, so a shot hits when its steps in range across meet its steps in
//! range vertically.** A quadratic gives these spans: one across, and two vertically, rising and
//! falling. A faster shot across both arrives and leaves sooner, so those that meet a given span
//! are neighbours, and a binary search finds them.
//!
//! Techniques: closed form, ranges, binary search.
//!
//! Limits: the target may lie anywhere within ±1,000,000. If it is level with the launcher and a
//! probe can come to rest above it, every lob falls through it, so it is refused as unbounded.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;
use nom::sequence::preceded;

const FARTHEST: i64 = 1_000_000;
const NEVER: i64 = i64::MAX;

/// Steps of a flight, counted from 1.
type Span = Range<i64>;

/// The lowest and highest coordinates of the target on one axis.
type Sides = (i64, i64);

/// The launch velocities that hit the target.
pub struct Hits {
    count: usize,
    /// The greatest upward speed, or 0 if all hits are aimed down.
    steepest: i64,
}

/// Reads the target and finds what hits it.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Hits> {
    let target = (preceded(literal("target area: x="), sides), preceded(literal(", y="), sides));
    let (across, heights) = parse_all(target, input)?;
    hits(across, heights)
}

fn sides(input: &str) -> Parsed<'_, Sides> {
    let side = || number_in(-FARTHEST..=FARTHEST);
    match (side(), preceded(literal(".."), side())).parse(input)? {
        (_, (low, high)) if low > high => Err(reject(input, "this range runs backwards")),
        parsed => Ok(parsed),
    }
}

/// The top of the highest flight that hits.
#[aoc(day17, part1)]
pub fn part1(hits: &Hits) -> i64 {
    hits.steepest * (hits.steepest + 1) / 2
}

/// How many velocities hit.
#[aoc(day17, part2)]
pub fn part2(hits: &Hits) -> usize {
    hits.count
}

fn hits((left, right): Sides, (bottom, top): Sides) -> Result<Hits> {
    // Shots to the left are shots to the right in a mirror.
    let directions = [spans_across(0, (left, right)), spans_across(1, (-right, -left))];
    let last_exit = directions.iter().flatten().map(|span| span.end).max().unwrap_or(0);
    let is_level = (bottom..=top).contains(&0);
    ensure!(
        !is_level || last_exit != NEVER,
        "the answer is unbounded: a probe can fall straight through the target from any height"
    );

    // A faster lob steps over the target both ways, touching it only at the launcher's height.
    let fastest = top.max(-bottom).max(if is_level { last_exit } else { 0 });
    let mut hits = Hits { count: 0, steepest: 0 };
    for speed in bottom.min(0)..=fastest {
        let passes = vertical_spans(speed, (bottom, top));
        for spans in &directions {
            let [rising, falling] = passes.each_ref().map(|pass| meeting(spans, pass));
            let both = rising.start.max(falling.start)..rising.end.min(falling.end);
            let count = rising.len() + falling.len() - both.len();
            hits.count += count;
            if count > 0 {
                hits.steepest = speed.max(0);
            }
        }
    }
    Ok(hits)
}

/// When each shot to the right, from the `slowest` up, is between the sides, if ever.
fn spans_across(slowest: i64, (left, right): Sides) -> Vec<Span> {
    // Drag acts as gravity does, until the probe stops.
    let arrival = |speed, line| steps_beyond(speed, line).map_or(NEVER, |span| span.start);
    let spans = (slowest..=right).map(|speed| arrival(speed, left)..arrival(speed, right + 1));
    spans.filter(|span| !span.is_empty()).collect()
}

/// When a probe is level with the target, on its way up and on its way down.
fn vertical_spans(speed: i64, (bottom, top): Sides) -> [Span; 2] {
    match (steps_beyond(speed, bottom), steps_beyond(speed, top + 1)) {
        (Some(high), Some(over)) => [high.start..over.start, over.end.max(1)..high.end],
        (high, _) => [0..0, high.unwrap_or(0..0)],
    }
}

/// The steps `t` at which `speed * t - t * (t - 1) / 2` is at least `line`, or `None` if the
/// parabola never gets there.
fn steps_beyond(speed: i64, line: i64) -> Option<Span> {
    let twice_peak = 2 * speed + 1;
    let discriminant = twice_peak * twice_peak - 8 * line;
    // Floating point is exact at these sizes.
    let spread = (discriminant >= 0).then(|| (discriminant as f64).sqrt() as i64)?;
    Some(((twice_peak - spread + 1) >> 1).max(1)..((twice_peak + spread) >> 1) + 1)
}

/// The indexes of the `spans`, which get ever earlier, that share a step with `pass`.
fn meeting(spans: &[Span], pass: &Span) -> Range<usize> {
    if pass.is_empty() {
        return 0..0;
    }
    spans.partition_point(|span| span.start >= pass.end)
        ..spans.partition_point(|span| span.end > pass.start)
}

day!(2021, 17, "Trick Shot");
