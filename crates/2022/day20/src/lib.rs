//! # [Grove Positioning System](https://adventofcode.com/2022/day/20)
//!
//! Numbers stand in a ring, and each in turn moves as many places as its value. Which come 1,000,
//! 2,000 and 3,000 after the zero, after one such mixing, and after ten with much larger values?
//!
//! **Keep the ring as a list of line numbers, and move each by taking it out and putting it back.**
//! A moving number passes only the others, so its distance counts modulo one less than the ring's
//! length.
//!
//! Techniques: modular arithmetic, vector code.
//!
//! Limits: at most 60,000 numbers, which fit 32 bits. Exactly one is zero. Samples stop growing at
//! scale 10.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_NUMBERS: usize = 60_000;
const KEY: i64 = 811_589_153;
const ROUNDS: usize = 10;
const COORDINATES: [usize; 3] = [1000, 2000, 3000];

/// The numbers in their first order, and which is the zero.
pub struct File {
    numbers: Vec<i32>,
    zero: usize,
}

/// Takes each item's distance forwards and a count of rounds, and gives the items in their new order.
type Mixer = fn(&[u16], usize) -> Vec<u16>;

/// An item is a number's place in the file, which tells equal numbers apart.
fn mix_plainly(distances: &[u16], rounds: usize) -> Vec<u16> {
    let mut ring = (0..distances.len() as u16).collect_vec();
    for _ in 0..rounds {
        for (item, &distance) in (0..).zip(distances) {
            let from = ring.iter().take_while(|&&other| other != item).count();
            ring.remove(from);
            ring.insert((from + usize::from(distance)) % ring.len(), item);
        }
    }
    ring
}

impl File {
    fn decrypt(&self, key: i64, rounds: usize, mix: Mixer) -> i64 {
        let others = self.numbers.len() as i64 - 1;
        if others == 0 {
            return 0;
        }
        let value = |&number: &i32| i64::from(number) * key;
        // Passing all the others brings a number back to where it was.
        let distances = self.numbers.iter().map(|number| value(number).rem_euclid(others) as u16);
        let ring = mix(&distances.collect_vec(), rounds);
        let zero = ring.iter().take_while(|&&item| usize::from(item) != self.zero).count();
        let item_after = |places| usize::from(ring[(zero + places) % ring.len()]);
        COORDINATES.map(|places| value(&self.numbers[item_after(places)])).iter().sum()
    }
}

/// Reads one number a line.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<File> {
    let numbers = parse_all(lines(number), input)?;
    ensure!(numbers.len() <= MOST_NUMBERS, "the limit is {MOST_NUMBERS} numbers");
    match numbers.iter().positions(|&number| number == 0).collect_vec()[..] {
        [] => bail!("there is no zero"),
        [zero] => Ok(File { numbers, zero }),
        [_, second, ..] => Err(Error::new("this is a second zero").at(second + 1, 1)),
    }
}

/// The sum of the coordinates after one mixing.
#[aoc(day20, part1, plain)]
pub fn part1_plain(file: &File) -> i64 {
    file.decrypt(1, 1, mix_plainly)
}

/// The sum of the coordinates after ten mixings with the key.
#[aoc(day20, part2, plain)]
pub fn part2_plain(file: &File) -> i64 {
    file.decrypt(KEY, ROUNDS, mix_plainly)
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(file: &File) -> i64 {
    file.decrypt(1, 1, fast::mix)
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(file: &File) -> i64 {
    file.decrypt(KEY, ROUNDS, fast::mix)
}

day!(
    2022, 20, "Grove Positioning System",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
