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

fn small_container(rng: &mut Rng, depth: u32) -> String {
    let is_object = rng.bool();
    let members = (0..rng.u8(2..=3)).map(|key| {
        let value = match rng.u8(..8) {
            0..3 if depth > 0 => small_container(rng, depth - 1),
            3 | 4 => format!("\"{}\"", COLOURS[rng.usize(..2)]),
            _ => rng.i32(-9..20).to_string(),
        };
        if is_object { format!("\"{}\":{value}", char::from(b'a' + key)) } else { value }
    });
    let members = members.collect_vec().join(",");
    if is_object { format!("{{{members}}}") } else { format!("[{members}]") }
}

pub fn small(rng: &mut Rng) -> String {
    format!("[{},{}]", rng.u8(1..10), small_container(rng, 2))
}

/// Whether it is an array or an object, whose strings are colours or keys of one letter.
pub fn is_realistic(input: &str) -> bool {
    let is_key = |text: &str| matches!(text.as_bytes(), [b'a'..=b'z']);
    let mut strings = input.split('"').skip(1).step_by(2);
    input.starts_with(['[', '{']) && strings.all(|text| is_key(text) || COLOURS.contains(&text))
}
