//! # [Combo Breaker](https://adventofcode.com/2020/day/25)
//!
//! A card and a door each publish 7 raised to a secret power, modulo the prime 20,201,227. Their
//! shared key is one's public key raised to the other's secret.
//!
//! **Multiply by 7 until a public key comes up, and count the steps.**
//!
//! Techniques: modular arithmetic, brute force, meet in the middle.
//!
//! Limits: keys are from 1 to 20,201,226. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::mod_pow;
use advent_puzzle::prelude::*;

const MODULUS: u64 = 20_201_227;
/// Its powers take every value from 1 to `MODULUS - 1`, so every key has a secret.
const SUBJECT: u64 = 7;

/// The two public keys.
pub struct Handshake {
    card: u64,
    door: u64,
}

/// The power of the subject that gives `key`.
fn loop_size(key: u64) -> u64 {
    let (mut value, mut loops) = (1, 0);
    while value != key {
        value = value * SUBJECT % MODULUS;
        loops += 1;
    }
    loops
}

/// Reads the two public keys, one a line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Handshake> {
    let key = || number_in(1..=MODULUS - 1);
    let (card, (), door) = parse_all((key(), newline, key()), input)?;
    Ok(Handshake { card, door })
}

/// The encryption key that the card and the door agree on.
#[aoc(day25, part1, plain)]
pub fn part1_plain(handshake: &Handshake) -> u64 {
    mod_pow(handshake.door, loop_size(handshake.card), MODULUS)
}

/// Part 1, tuned.
#[aoc(day25, part1)]
pub fn part1(handshake: &Handshake) -> Result<u64> {
    let secret = fast::secret(handshake.card).ok_or("no loop size gives the card's key")?;
    Ok(mod_pow(handshake.door, secret, MODULUS))
}

day!(2020, 25, "Combo Breaker", lesson: include_str!("../README.md"), small: sample::small);
