//! # [Combo Breaker](https://adventofcode.com/2020/day/25)
//!
//! A card and a door each publish 7 raised to a secret power, modulo the prime 20,201,227. Their
//! shared key is one's public key raised to the other's secret, so the job is a discrete logarithm.
//!
//! The powers of 7 repeat after 20,201,226 = 174 × 116,099 steps, and that splits the problem
//! (Pohlig–Hellman). Raising everything to the 174th power leaves a cycle of only 116,099, which gives
//! the secret's remainder by that number. What remains lies in a cycle of 174. Baby steps and giant
//! steps solve each in about the square root of its length: some 500 multiplications in all.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MODULUS: u32 = 20_201_227;
/// Its powers take every value from 1 to `MODULUS - 1`, so every key has a secret.
const SUBJECT: u32 = 7;
const LONG_CYCLE: u32 = 116_099;
const SHORT_CYCLE: u32 = (MODULUS - 1) / LONG_CYCLE;

/// The two public keys.
pub struct Handshake {
    card: u32,
    door: u32,
}

const fn multiply(a: u32, b: u32) -> u32 {
    (a as u64 * b as u64 % MODULUS as u64) as u32
}

const fn power(mut base: u32, mut exponent: u32) -> u32 {
    let mut result = 1;
    while exponent > 0 {
        result = multiply(result, if exponent % 2 == 1 { base } else { 1 });
        (base, exponent) = (multiply(base, base), exponent / 2);
    }
    result
}

/// `start` times each power of `ratio`. Four are kept in hand, so that multiplications overlap.
fn series(start: u32, ratio: u32) -> impl Iterator<Item = u32> {
    let (second, squared) = (multiply(start, ratio), multiply(ratio, ratio));
    let first_four = [start, second, multiply(start, squared), multiply(second, squared)];
    let leap = multiply(squared, squared);
    let advance = move |&[a, b, c, d]: &[u32; 4]| Some([b, c, d, multiply(a, leap)]);
    std::iter::successors(Some(first_four), advance).map(|[value, ..]| value)
}

/// The power of `base` that gives `target`, where the powers of `base` repeat after `cycle`.
fn logarithm(base: u32, cycle: u32, target: u32) -> Option<u32> {
    // On average the giant steps stop half way, so a stride under the square root is cheapest.
    let stride = (cycle / 3).isqrt();
    let mut baby_steps = vec![0; stride as usize];
    // A bit for the low 16 bits of each baby step rules out nearly every giant step in one look.
    let mut sieve = [0_u64; 1024];
    let place = |value: u32| (value as usize / 64 % 1024, 1 << (value % 64));
    for (step, value) in baby_steps.iter_mut().zip(series(1, base)) {
        let (word, bit) = place(value);
        sieve[word] |= bit;
        *step = value;
    }
    let giant_steps = series(target, power(base, cycle - stride));
    for (strides, value) in (0..cycle.div_ceil(stride)).zip(giant_steps) {
        let (word, bit) = place(value);
        if sieve[word] & bit != 0
            && let Some(exponent) = baby_steps.iter().position(|&step| step == value)
        {
            return Some(strides * stride + exponent as u32);
        }
    }
    None
}

fn secret(key: u32) -> Option<u32> {
    let remainder =
        logarithm(const { power(SUBJECT, SHORT_CYCLE) }, LONG_CYCLE, power(key, SHORT_CYCLE))?;
    let rest = multiply(key, power(SUBJECT, MODULUS - 1 - remainder));
    Some(
        remainder
            + LONG_CYCLE * logarithm(const { power(SUBJECT, LONG_CYCLE) }, SHORT_CYCLE, rest)?,
    )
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
    Ok(power(handshake.door, secret))
}

day!(2020, 25, "Combo Breaker");
