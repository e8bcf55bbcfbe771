//! # [Combo Breaker](https://adventofcode.com/2020/day/25)
//!
//! A card and a door each publish 7 raised to a secret power, modulo the prime 20,201,227. Their
//! shared key is one's public key raised to the other's secret, so the job is a discrete logarithm.
//!
//! **Any secret is some giant steps and fewer baby steps, so a table of the baby steps meets it
//! half way.** With strides of the modulus's square root, each side takes about 4,500 steps.
//!
//! Techniques: modular arithmetic, meet in the middle.
//!
//! Limits: keys are from 1 to 20,201,226. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_algo::number::mod_pow;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

const MODULUS: u64 = 20_201_227;
/// Its powers take every value from 1 to `MODULUS - 1`, so every key has a secret.
const SUBJECT: u64 = 7;
const STRIDE: u64 = MODULUS.isqrt() + 1;

/// The two public keys.
pub struct Handshake {
    card: u64,
    door: u64,
}

/// The power of the subject that gives `key`.
fn secret(key: u64) -> Option<u64> {
    let series = |start, ratio| successors(Some(start), move |term| Some(term * ratio % MODULUS));
    let baby_steps: FxHashMap<u64, u64> = series(1, SUBJECT).zip(0..STRIDE).collect();
    // The powers repeat after `MODULUS - 1`, so this one undoes a stride.
    let stride_back = mod_pow(SUBJECT, MODULUS - 1 - STRIDE, MODULUS);
    let mut giant_steps = series(key, stride_back).zip(0..STRIDE);
    giant_steps.find_map(|(value, strides)| Some(strides * STRIDE + baby_steps.get(&value)?))
}

/// Reads the two public keys, one a line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Handshake> {
    let key = || number_in(1..=MODULUS - 1);
    let (card, (), door) = parse_all((key(), newline, key()), input)?;
    Ok(Handshake { card, door })
}

/// The encryption key that the card and the door agree on.
#[aoc(day25, part1)]
pub fn part1(handshake: &Handshake) -> Result<u32> {
    let secret =
        secret(handshake.card).ok_or_else(|| Error::new("no loop size gives the card's key"))?;
    Ok(mod_pow(handshake.door, secret, MODULUS) as u32)
}

day!(2020, 25, "Combo Breaker");
