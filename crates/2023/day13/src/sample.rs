//! Patterns that are folded both ways, and then smudged where only one fold sees it.

use advent_grid::{Grid, Point, Symmetry};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::Pattern;

const PATTERNS: usize = 100;

fn pattern(rng: &mut Rng) -> String {
    loop {
        let [width, height] = [(); 2].map(|()| 2 * rng.usize(3..=8) + 1);
        let [left, above] = [width, height].map(|size| rng.i64(1..=size as i64 / 2));
        let fold = |at: i64, line| if at < line { 2 * line - 1 - at } else { at };
        let noise = Grid::from_fn(width, height, |_| rng.bool());
        let mut rocks = Grid::from_fn(width, height, |at| {
            noise[Point::new(fold(at.x, left), fold(at.y, above))]
        });
        rocks[Point::new(rng.i64(0..2 * left), rng.i64(2 * above..height as i64))] ^= true;
        let pattern = Pattern(rocks.transformed(Symmetry::ALL[rng.usize(..8)]));
        if (0..=1).all(|smudges| pattern.scores(smudges).count() == 1) {
            return pattern.0.map(|&is_rock| if is_rock { b'#' } else { b'.' }).text();
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PATTERNS * scale).map(|_| pattern(rng)).join("\n\n")
}
