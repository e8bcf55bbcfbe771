//! # [Monkey Market](https://adventofcode.com/2024/day/22)
//!
//! Each buyer scrambles a secret 2,000 times, and offers its last digit as a price. Add up the last
//! secrets. Then choose four price changes, at whose first appearance every buyer pays, to earn the
//! most.
//!
//! **Four changes are an index into a table of earnings, which one pass over each buyer fills.**
//! The scramble is only shifts and exclusive ors, so it acts on each bit of a secret separately,
//! and 24 numbers stand for any number of rounds. That gives part 1 at once, and lets `market` work
//! on many stretches of a buyer's day together.
//!
//! Techniques: linear algebra, sliding window, threads, vector code.
//!
//! Limits: up to 100,000 buyers, whose secrets fit 64 bits.

mod market;
mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_puzzle::prelude::*;

const MOST_BUYERS: usize = 100_000;
const ROUNDS: usize = 2000;
const BITS: usize = 24;
const PRUNE: u32 = (1 << BITS) - 1;
/// A change is from -9 to 9.
const CHANGES: usize = 19;
const SEQUENCES: usize = CHANGES.pow(4);

/// A buyer's first secret.
pub struct Buyer {
    /// The only bits that the next secret depends on.
    secret: u32,
    price: u32,
}

fn scramble(mut secret: u32) -> u32 {
    secret = (secret ^ secret << 6) & PRUNE;
    secret ^= secret >> 5;
    (secret ^ secret << 11) & PRUNE
}

/// What each single bit has become, after no rounds, one round and so on.
fn scrambled_bits() -> impl Iterator<Item = [u32; BITS]> {
    std::iter::successors(Some(array::from_fn(|bit| 1 << bit)), |bits| Some(bits.map(scramble)))
}

/// Reads one secret a line.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Vec<Buyer>> {
    let buyer = |first: u64| Buyer { secret: first as u32 & PRUNE, price: (first % 10) as u32 };
    let buyers = parse_all(lines(number.map(buyer)), input)?;
    ensure!(buyers.len() <= MOST_BUYERS, "there may be at most {MOST_BUYERS} buyers");
    Ok(buyers)
}

/// The sum of the last secrets.
#[aoc(day22, part1)]
pub fn part1(buyers: &[Buyer]) -> u64 {
    let bits = scrambled_bits().nth(ROUNDS).unwrap_or_default();
    let last =
        |secret: u32| (0..BITS).fold(0, |last, bit| last ^ (bits[bit] * (secret >> bit & 1)));
    buyers.iter().map(|buyer| u64::from(last(buyer.secret))).sum()
}

/// The most bananas that one sequence of changes earns.
#[aoc(day22, part2)]
pub fn part2(buyers: &[Buyer]) -> u32 {
    market::earnings(buyers).into_iter().max().unwrap_or(0)
}

/// Part 2, one price at a time.
#[aoc(day22, part2, plain)]
pub fn part2_plain(buyers: &[Buyer]) -> u32 {
    earnings(buyers).into_iter().max().unwrap_or(0)
}

fn earnings(buyers: &[Buyer]) -> Vec<u32> {
    let (mut earnings, mut last_buyer) = (vec![0; SEQUENCES], vec![usize::MAX; SEQUENCES]);
    for (buyer, &Buyer { mut secret, mut price }) in buyers.iter().enumerate() {
        let mut sequence = 0;
        for round in 1..=ROUNDS {
            secret = scramble(secret);
            sequence = (sequence * CHANGES + (9 + secret % 10 - price) as usize) % SEQUENCES;
            price = secret % 10;
            if round >= 4 && std::mem::replace(&mut last_buyer[sequence], buyer) != buyer {
                earnings[sequence] += price;
            }
        }
    }
    earnings
}

day!(2024, 22, "Monkey Market");
