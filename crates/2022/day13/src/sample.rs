//! Lists up to five deep. No pair is equal, and no packet equals a divider.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{DIVIDERS, Packet, Token, compare, parse};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..150 * scale).map(|_| pair(|| list(rng, 0))).join("\n\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=3)).map(|_| pair(|| short_list(rng, 0))).join("\n\n")
}

/// Whether the rules put each pair in an order, and each packet before or after each divider.
pub fn is_realistic(input: &str) -> bool {
    let is_no_divider = |packet: &Packet| {
        DIVIDERS.iter().all(|&it| compare(&packet.0, &[Token::Number(it)]).is_ne())
    };
    parse(input).is_ok_and(|pairs| {
        pairs.iter().all(|[left, right]| compare(&left.0, &right.0).is_ne())
            && pairs.as_flattened().iter().all(is_no_divider)
    })
}

fn pair(mut packet: impl FnMut() -> String) -> String {
    loop {
        let pair = format!("{}\n{}", packet(), packet());
        if is_realistic(&pair) {
            return pair;
        }
    }
}

/// Few different numbers, so that packets often begin alike.
fn short_list(rng: &mut Rng, depth: u8) -> String {
    let length = rng.u8(..=2);
    let mut item = || {
        if rng.u8(..3) > depth {
            short_list(rng, depth + 1)
        } else {
            [0, 2, 2, 2, 6, 10][rng.usize(..6)].to_string()
        }
    };
    format!("[{}]", (0..length).map(|_| item()).join(","))
}

fn list(rng: &mut Rng, depth: u8) -> String {
    let length = rng.u8(..=5);
    let mut item = || {
        if rng.u8(..4) >= depth { list(rng, depth + 1) } else { rng.u8(..=10).to_string() }
    };
    format!("[{}]", (0..length).map(|_| item()).join(","))
}
