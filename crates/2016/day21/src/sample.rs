//! Random operations on eight letters.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Operation, parse};

fn operation(rng: &mut Rng) -> String {
    let x = rng.u8(..8);
    let y = (x + rng.u8(1..8)) % 8;
    let [one, other] = [x, y].map(|place| char::from(b'a' + place));
    let steps = if x == 1 { "step" } else { "steps" };
    match rng.u8(..7) {
        0 => format!("swap position {x} with position {y}"),
        1 => format!("swap letter {one} with letter {other}"),
        2 => format!("rotate left {x} {steps}"),
        3 => format!("rotate right {x} {steps}"),
        4 => format!("rotate based on position of letter {one}"),
        5 => format!("reverse positions {} through {}", x.min(y), x.max(y)),
        _ => format!("move position {x} to position {y}"),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..100 * scale).map(|_| operation(rng)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(2..=4)).map(|_| operation(rng)).join("\n")
}

/// Whether reversals run upwards, no rotation is a whole turn, and each pair of operands differs.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|scrambler| {
        scrambler.0.iter().all(|&operation| match operation {
            Operation::Reverse(x, y) => x < y,
            Operation::SwapPlaces(x, y) | Operation::Move(x, y) => x != y,
            Operation::SwapLetters(x, y) => x != y,
            Operation::RotateLeft(steps) | Operation::RotateRight(steps) => steps < 8,
            Operation::RotateByLetter(_) => true,
        })
    })
}
