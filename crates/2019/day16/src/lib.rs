//! # [Flawed Frequency Transmission](https://adventofcode.com/2019/day/16)
//!
//! In each phase, every digit of a signal becomes the last digit of a sum of blocks of the others,
//! added and subtracted in turn. Part 1 reads the start after 100 phases. Part 2 repeats the signal
//! 10,000 times, and reads from the offset that its first seven digits give.
//!
//! **No digit depends on an earlier one, and in the second half of a signal the pattern is all ones
//! from the digit on. There a phase is only a running total from the end.**
//!
//! Techniques: prefix sums, combinatorics, modular arithmetic.
//!
//! Limits: 8 to 100,000 digits. The phases may sum 200 million blocks, so in part 2 an offset in
//! the first half needs a signal shorter than a real one. The plain solver takes only offsets in
//! the second half, and 1,000 million steps. The parameter `steps` sets part 1's phases. Samples do
//! not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const PHASES: Param<usize> = Param::new("steps", 100, 0..=1000);
/// The phases of part 2.
const LONG_PHASES: usize = 100;
const PATTERN: [i32; 4] = [0, 1, 0, -1];
const REPEATS: usize = 10_000;
const OFFSET_DIGITS: usize = 7;
const MESSAGE: usize = 8;
const MOST_DIGITS: usize = 100_000;
const MOST_STEPS: u64 = 1_000_000_000;

/// The digits.
pub struct Signal(Vec<u8>);

impl Signal {
    /// Where the message starts in the long signal, and that signal's length.
    fn offset_and_length(&self) -> Result<(usize, usize)> {
        let digits = self.0[..OFFSET_DIGITS].iter();
        let offset = digits.fold(0, |offset, &digit| 10 * offset + usize::from(digit));
        let length = self.0.len() * REPEATS;
        ensure!(offset + MESSAGE <= length, "the message at {offset} is past the signal's end");
        Ok((offset, length))
    }
}

/// One phase. Places count from 1, which is what skips the pattern's first value.
fn phase(digits: &[u8]) -> Vec<u8> {
    let new_digit = |place: usize| {
        let term = |(&digit, at): (&u8, usize)| i32::from(digit) * PATTERN[at / place % 4];
        (digits.iter().zip(1..).map(term).sum::<i32>().abs() % 10) as u8
    };
    (1..=digits.len()).map(new_digit).collect()
}

/// One phase on the end of a signal, all of which is in its second half.
fn late_phase(digits: &mut [u8]) {
    let mut total = 0;
    for digit in digits.iter_mut().rev() {
        total = (total + *digit) % 10;
        *digit = total;
    }
}

fn text(digits: &[u8]) -> String {
    digits[..MESSAGE].iter().map(|digit| char::from(b'0' + digit)).collect()
}

/// Reads one line of digits.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Signal> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    let is_allowed = (MESSAGE..=MOST_DIGITS).contains(&digits.len());
    ensure!(is_allowed, "the signal must have {MESSAGE} to {MOST_DIGITS} digits");
    Ok(Signal(digits.bytes().map(|digit| digit - b'0').collect()))
}

/// The first eight digits after 100 phases.
#[aoc(day16, part1, plain)]
pub fn part1_plain(signal: &Signal) -> Result<String> {
    let (mut digits, phases) = (signal.0.clone(), PHASES.get());
    Budget::new(MOST_STEPS).spend((digits.len() as u64).pow(2) * phases as u64)?;
    for _ in 0..phases {
        digits = phase(&digits);
    }
    Ok(text(&digits))
}

/// The eight digits at the offset in the long signal, after 100 phases.
#[aoc(day16, part2, plain)]
pub fn part2_plain(signal: &Signal) -> Result<String> {
    let (offset, length) = signal.offset_and_length()?;
    ensure!(offset >= length / 2, "the offset {offset} is in the signal's first half");
    Budget::new(MOST_STEPS).spend((length - offset) as u64 * LONG_PHASES as u64)?;
    let mut digits: Vec<_> = (offset..length).map(|at| signal.0[at % signal.0.len()]).collect();
    for _ in 0..LONG_PHASES {
        late_phase(&mut digits);
    }
    Ok(text(&digits))
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(signal: &Signal) -> Result<String> {
    Ok(text(&signal.after(PHASES.get(), 0, signal.0.len())?))
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(signal: &Signal) -> Result<String> {
    fast::message(signal)
}

day!(
    2019, 16, "Flawed Frequency Transmission",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&PHASES],
);
