//! Rectangles between random corners.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

fn instructions(rng: &mut Rng, count: usize, places: &Range<u32>) -> String {
    let instruction = |_| {
        let [(left, right), (top, bottom)] = [(); 2].map(|()| {
            let start = rng.u32(places.clone());
            (start, rng.u32(start..places.end))
        });
        let action = ["turn on", "turn off", "toggle"][rng.usize(..3)];
        format!("{action} {left},{top} through {right},{bottom}")
    };
    (0..count).map(instruction).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    instructions(rng, 300 * scale, &(0..1000))
}

/// Crowded into the first corner, or now and then into the last.
pub fn small(rng: &mut Rng) -> String {
    let (count, places) = (rng.usize(3..=5), if rng.u8(..5) == 0 { 997..1000 } else { 0..4 });
    instructions(rng, count, &places)
}

/// Whether each rectangle names its top left corner first.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|line| {
        let numbers = line.split([' ', ',']).filter_map(|word| word.parse::<u32>().ok());
        numbers
            .collect_array()
            .is_some_and(|[left, top, right, bottom]| left <= right && top <= bottom)
    })
}
