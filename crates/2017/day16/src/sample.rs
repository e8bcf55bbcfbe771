//! Exchanges, with a spin or a partner move after each.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Move, fast, parse};

const MOVES: usize = 10_000;
/// Real dances come round within this many, and a solver that looks for the cycle counts on that.
const LONGEST_CYCLE: u64 = 100;

fn moves(rng: &mut Rng, count: usize) -> String {
    let dance_move = |index: usize| {
        let one = rng.u8(..16);
        let other = (one + rng.u8(1..16)) % 16;
        if index.is_multiple_of(2) {
            format!("x{one}/{other}")
        } else if rng.bool() {
            format!("s{}", rng.u8(1..16))
        } else {
            format!("p{}/{}", char::from(b'a' + one), char::from(b'a' + other))
        }
    };
    (0..count).map(dance_move).join(",")
}

fn dance(rng: &mut Rng, count: usize) -> String {
    loop {
        let input = moves(rng, count);
        let comes_round = parse(&input).is_ok_and(|dance| {
            let start = fast::order_after(&dance, 0);
            (1..=LONGEST_CYCLE).any(|dances| fast::order_after(&dance, dances) == start)
        });
        // With fewer programs set than sixteen, no draw would ever parse.
        if comes_round || crate::PROGRAMS.get() != 16 {
            return input;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    dance(rng, MOVES * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=6);
    dance(rng, count)
}

/// Whether every move changes the line.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|dance| {
        dance.moves.iter().all(|&step| match step {
            Move::Spin(size) => (1..dance.programs).contains(&size.into()),
            Move::Exchange(a, b) | Move::Partner(a, b) => a != b,
        })
    })
}
