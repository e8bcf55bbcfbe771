//! # [Monkey Market](https://adventofcode.com/2024/day/22)
//!
//! Each buyer scrambles a secret 2,000 times, and offers its last digit as a price. Add up the last
//! secrets. Then choose four price changes, at whose first appearance every buyer pays, to earn the
//! most.
//!
//! **Four changes are an index into a table of earnings, which one pass over each buyer fills.**
//!
//! Techniques: sliding window, simulation, linear algebra, threads, vector code.
//!
//! Limits: up to 100,000 buyers, whose secrets fit 64 bits.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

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

/// Multiplying by 64 or 2,048 and dividing by 32 are shifts, and pruning keeps the low 24 bits.
fn scramble(mut secret: u32) -> u32 {
    secret = (secret ^ secret << 6) & PRUNE;
    secret ^= secret >> 5;
    (secret ^ secret << 11) & PRUNE
}

/// What each sequence of four changes earns. A sequence is a number with four digits in base 19.
fn earnings(buyers: &[Buyer]) -> Vec<u32> {
    let mut earnings = vec![0; SEQUENCES];
    // Who last paid at each sequence, which saves clearing a set for every buyer.
    let mut last_buyer = vec![None; SEQUENCES];
    for (buyer, &Buyer { mut secret, mut price }) in buyers.iter().enumerate() {
        let mut sequence = 0;
        for round in 1..=ROUNDS {
            secret = scramble(secret);
            let digit = 9 + secret % 10 - price;
            // The remainder drops the oldest change.
            sequence = (sequence * CHANGES + digit as usize) % SEQUENCES;
            price = secret % 10;
            if round >= 4 && last_buyer[sequence].replace(buyer) != Some(buyer) {
                earnings[sequence] += price;
            }
        }
    }
    earnings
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
#[aoc(day22, part1, plain)]
pub fn part1_plain(buyers: &[Buyer]) -> u64 {
    let last = |buyer: &Buyer| (0..ROUNDS).fold(buyer.secret, |secret, _| scramble(secret));
    buyers.iter().map(last).map(u64::from).sum()
}

/// The most bananas that one sequence of changes earns.
#[aoc(day22, part2, plain)]
pub fn part2_plain(buyers: &[Buyer]) -> u32 {
    earnings(buyers).into_iter().max().unwrap_or(0)
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(buyers: &[Buyer]) -> u64 {
    fast::sum_of_last_secrets(buyers)
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(buyers: &[Buyer]) -> u32 {
    fast::earnings(buyers).into_iter().max().unwrap_or(0)
}

day!(2024, 22, "Monkey Market", lesson: include_str!("../README.md"), small: sample::small);
