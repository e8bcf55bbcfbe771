//! Four moons near the origin. Each axis is drawn again until its period is like a real one.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::period;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let [x, y, z] = [(); 3].map(|()| {
        loop {
            let start = [(); 4].map(|()| rng.i64(-19..20));
            if period(&start, 140_000).is_some_and(|period| period > 20_000) {
                break start;
            }
        }
    });
    (0..4).map(|moon| format!("<x={}, y={}, z={}>", x[moon], y[moon], z[moon])).join("\n")
}
