//! Rectangles between random corners.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let instruction = |_| {
        let [(left, right), (top, bottom)] = [(); 2].map(|()| {
            let start = rng.u32(..1000);
            (start, rng.u32(start..1000))
        });
        let action = ["turn on", "turn off", "toggle"][rng.usize(..3)];
        format!("{action} {left},{top} through {right},{bottom}")
    };
    (0..300 * scale).map(instruction).join("\n")
}
