//! A throw is chosen first, and each stone is run backwards from where the rock hits it.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::MOST_STONES;

const STONES: usize = 300;
const TRILLION: i64 = 10_i64.pow(12);

/// Places and times are multiples of `unit`.
fn hail(rng: &mut Rng, stones: usize, unit: i64) -> String {
    let rounded = |number: i64| number - number % unit;
    let start = [(); 3].map(|()| rounded(rng.i64(200 * TRILLION..400 * TRILLION)));
    let throw = start.map(|place| rng.i64(20..200) * if place < 300 * TRILLION { 1 } else { -1 });
    // Each stone is hit at a time of its own.
    let times = std::iter::repeat_with(|| rounded(rng.i64(TRILLION / 20..TRILLION)));
    let times = times.unique().take(stones).collect_vec();
    let stone = |time: i64| {
        let velocity = [(); 3].map(|()| rng.i64(5..200) * [-1, 1][rng.usize(..2)]);
        let position = [0, 1, 2].map(|axis| start[axis] + (throw[axis] - velocity[axis]) * time);
        format!("{} @ {}", position.iter().join(", "), velocity.iter().join(", "))
    };
    times.into_iter().map(stone).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    hail(rng, (STONES * scale).min(MOST_STONES), 1)
}

/// The numbers must be as large as the test area, but in half of the samples they are round. Some
/// ways to solve part 2 need five stones.
pub fn small(rng: &mut Rng) -> String {
    let unit = if rng.bool() { TRILLION / 100 } else { 1 };
    hail(rng, 5, unit)
}
