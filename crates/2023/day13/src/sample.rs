//! Patterns that are folded both ways, and then smudged where only one fold sees it.

use std::ops::RangeInclusive;

use advent_grid::{Grid, Point, Symmetry};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Pattern, parse};

const PATTERNS: usize = 100;

fn has_a_line_for_each_part(pattern: &Pattern) -> bool {
    (0..=1).all(|smudges| pattern.scores(smudges).count() == 1)
}

fn pattern(rng: &mut Rng, half_sides: &RangeInclusive<usize>) -> String {
    loop {
        let [width, height] = [(); 2].map(|()| 2 * rng.usize(half_sides.clone()) + 1);
        let [left, above] = [width, height].map(|size| rng.i64(1..=size as i64 / 2));
        let fold = |at: i64, line| if at < line { 2 * line - 1 - at } else { at };
        let noise = Grid::from_fn(width, height, |_| rng.bool());
        let mut rocks = Grid::from_fn(width, height, |at| {
            noise[Point::new(fold(at.x, left), fold(at.y, above))]
        });
        rocks[Point::new(rng.i64(0..2 * left), rng.i64(2 * above..height as i64))] ^= true;
        let pattern = Pattern(rocks.transformed(Symmetry::ALL[rng.usize(..8)]));
        if has_a_line_for_each_part(&pattern) {
            return pattern.0.map(|&is_rock| if is_rock { b'#' } else { b'.' }).text();
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PATTERNS * scale).map(|_| pattern(rng, &(3..=8))).join("\n\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| pattern(rng, &(2..=3))).join("\n\n")
}

/// Whether each pattern has a line for each part, and odd sides, so that no line is in the middle.
pub fn is_realistic(input: &str) -> bool {
    let is_odd = |side: usize| side > 1 && side % 2 == 1;
    parse(input).is_ok_and(|patterns| {
        let is_usual = |it: &Pattern| is_odd(it.0.width()) && is_odd(it.0.height());
        patterns.iter().all(|it| is_usual(it) && has_a_line_for_each_part(it))
    })
}
