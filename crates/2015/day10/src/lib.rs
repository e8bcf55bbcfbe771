//! # [Elves Look, Elves Say](https://adventofcode.com/2015/day/10)
//!
//! A row of digits is read aloud, each run as its length and its digit, to make the next row. How
//! long is the row after 40 readings, and after 50?
//!
//! **The row splits into pieces that never affect each other again, and there are few kinds, so
//! count those.** A piece's last digit never changes, so a cut holds if what follows can never come
//! to start with that digit. Conway showed that any row soon falls into about a hundred kinds of
//! piece. They are found here as they turn up.
//!
//! Techniques: counting by kind, strings.
//!
//! Limits: at most 200 readings.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;

const STEPS: Param<u32> = Param::per_part("steps", [40, 50], 0..=200);
/// Once no run is longer than this, none ever is again.
const LONGEST_RUN: usize = 3;

/// The first row, as text.
pub struct Digits(Vec<u8>);

fn runs(digits: &[u8]) -> impl Iterator<Item = &[u8]> {
    digits.chunk_by(u8::eq)
}

fn say(digits: &[u8]) -> Vec<u8> {
    let mut said = Vec::with_capacity(2 * digits.len());
    for run in runs(digits) {
        match run.len() {
            short @ ..10 => said.push(b'0' + short as u8),
            long => said.extend(long.to_string().bytes()),
        }
        said.push(run[0]);
    }
    said
}

/// Whether a digit is never the length of a run.
fn is_inert(digit: u8) -> bool {
    !matches!(digit, b'1'..=b'3')
}

/// Whether the row starts in one of the ways that lead only to each other, and so never to a 2.
fn never_starts_with_two(digits: &[u8]) -> bool {
    let mut runs = runs(digits);
    match (runs.next(), runs.next().map_or(0, <[u8]>::len)) {
        (None | Some(b"111"), _) => true,
        (Some(b"1"), second) => second == 1,
        (Some(b"3"), second) => second != 3,
        (Some(run), _) => run.len() == 1 && is_inert(run[0]),
    }
}

fn stay_apart(last: u8, rest: &[u8]) -> bool {
    match last {
        b'2' => never_starts_with_two(rest),
        b'1' | b'3' => rest.strip_prefix(b"22").is_some_and(never_starts_with_two),
        _ => rest[0] != last,
    }
}

/// Cuts up a row with no long run, and gives the kind of each piece.
fn pieces(digits: &[u8], kinds: &mut Names<Vec<u8>>) -> Vec<usize> {
    let is_cut = |&end: &usize| end == digits.len() || stay_apart(digits[end - 1], &digits[end..]);
    let mut start = 0;
    let piece = |end| kinds.intern(digits[std::mem::replace(&mut start, end)..end].to_vec());
    (1..=digits.len()).filter(is_cut).map(piece).collect()
}

fn length_after(Digits(first): &Digits, mut steps: u32) -> u128 {
    let mut row = first.clone();
    while steps > 0 && runs(&row).any(|run| run.len() > LONGEST_RUN) {
        (row, steps) = (say(&row), steps - 1);
    }
    let (mut kinds, mut decays) = (Names::new(), Vec::new());
    let first_pieces = pieces(&row, &mut kinds);
    let mut counts = vec![0; kinds.len()];
    for kind in first_pieces {
        counts[kind] += 1;
    }
    for _ in 0..steps {
        for new in decays.len()..kinds.len() {
            decays.push(pieces(&say(kinds.name(new)), &mut kinds));
        }
        let parents = std::mem::replace(&mut counts, vec![0; kinds.len()]);
        for (children, count) in decays.iter().zip(parents) {
            for &child in children {
                counts[child] += count;
            }
        }
    }
    kinds.iter().zip(counts).map(|(piece, count): (_, u128)| piece.len() as u128 * count).sum()
}

/// Reads the first row.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Digits> {
    parse_all(run_of("a digit", |byte| byte.is_ascii_digit()).map(|row| Digits(row.into())), input)
}

/// The length after 40 readings.
#[aoc(day10, part1)]
pub fn part1(digits: &Digits) -> u128 {
    length_after(digits, STEPS.part1())
}

/// The length after 50 readings.
#[aoc(day10, part2)]
pub fn part2(digits: &Digits) -> u128 {
    length_after(digits, STEPS.part2())
}

day!(2015, 10, "Elves Look, Elves Say", params: &[&STEPS]);
