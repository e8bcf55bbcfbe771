//! A throw is chosen first, and each stone is run backwards from where the rock hits it.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::MOST_STONES;

const STONES: usize = 300;
const TRILLION: i64 = 10_i64.pow(12);

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let start = [(); 3].map(|()| rng.i64(200 * TRILLION..400 * TRILLION));
    let throw = start.map(|place| rng.i64(20..200) * (300 * TRILLION - place).signum());
    let stone = |_| {
        let time = rng.i64(TRILLION / 20..TRILLION);
        let velocity = [(); 3].map(|()| rng.i64(1..200) * [-1, 1][rng.usize(..2)]);
        let position = [0, 1, 2].map(|axis| start[axis] + (throw[axis] - velocity[axis]) * time);
        format!("{} @ {}", position.iter().join(", "), velocity.iter().join(", "))
    };
    (0..(STONES * scale).min(MOST_STONES)).map(stone).join("\n")
}
