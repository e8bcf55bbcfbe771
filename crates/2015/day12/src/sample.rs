//! Nested arrays and objects of numbers and colours.

use advent_puzzle::Rng;
use itertools::Itertools;

const COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "violet"];

fn value(rng: &mut Rng, depth: u32) -> String {
    let members = 0..rng.u8(1..=10);
    match rng.u8(if depth == 0 { 2..10 } else { 0..10 }) {
        0 => format!("[{}]", members.map(|_| value(rng, depth - 1)).join(",")),
        1 => {
            let member = |key| format!("\"{}\":{}", char::from(b'a' + key), value(rng, depth - 1));
            format!("{{{}}}", members.map(member).join(","))
        }
        2..6 => rng.i32(-50..200).to_string(),
        _ => format!("\"{}\"", COLOURS[rng.usize(..COLOURS.len())]),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    format!("[{}]", (0..500 * scale).map(|_| value(rng, 6)).join(","))
}
