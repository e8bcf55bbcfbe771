//! # [Hot Springs](https://adventofcode.com/2023/day/12)
//!
//! A row of springs has some unknowns, and a list of its runs of damaged springs. Count the ways to
//! fill in the unknowns, and again with each row unfolded five times.
//!
//! **Place the runs one at a time, keeping the number of ways to fill each length of the row.** A
//! run and the working spring after it either end at a place, or ended earlier and are followed by
//! one more working spring. `slack` counts the same ways faster.
//!
//! Techniques: dynamic programming.
//!
//! Limits: a row has up to 1,000 springs before unfolding, and answers fit 128 bits.

mod sample;
mod slack;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_SPRINGS: usize = 1000;
const FOLDS: usize = 5;

/// One row's springs, and the lengths of its damaged runs.
pub struct Record {
    springs: String,
    runs: Vec<u16>,
}

impl Record {
    /// The number of arrangements, or `None` if that is too large.
    fn arrangements(&self, folds: usize) -> Option<u128> {
        // One more working spring, so that every run has one after it.
        let springs = (vec![self.springs.as_str(); folds].join("?") + ".").into_bytes();
        if self.length_needed(folds) > springs.len() {
            return Some(0);
        }
        // For each length, the ways to put the runs so far into that much of the row.
        let mut ways = vec![0_u128; springs.len() + 1];
        ways[..=springs.iter().take_while(|&&spring| spring != b'#').count()].fill(1);
        for run in self.runs.repeat(folds).into_iter().map(usize::from) {
            let mut next = vec![0_u128; ways.len()];
            for gap in (run..springs.len()).filter(|&gap| springs[gap] != b'#') {
                let fits = !springs[gap - run..gap].contains(&b'.');
                // A count that is too large may still come to nothing.
                next[gap + 1] = next[gap].saturating_add(if fits { ways[gap - run] } else { 0 });
            }
            ways = next;
        }
        ways.pop().filter(|&ways| ways < u128::MAX)
    }

    /// The springs that the runs take, with a working one after each.
    fn length_needed(&self, folds: usize) -> usize {
        folds * self.runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>()
    }
}

fn total(records: &[Record], count: impl Fn(&Record) -> Option<u128>) -> Result<u128> {
    let total = records.iter().try_fold(0, |total, record| count(record)?.checked_add(total));
    Ok(total.ok_or("the number of arrangements does not fit in 128 bits")?)
}

fn record(input: &str) -> Parsed<'_, Record> {
    let springs = run_of("`.`, `#` or `?`", |byte| matches!(byte, b'.' | b'#' | b'?'));
    let runs = separated(",", number_in(1..=MOST_SPRINGS as u16));
    let (rest, (springs, _, runs)) = (springs, literal(" "), runs).parse(input)?;
    if springs.len() > MOST_SPRINGS {
        return Err(reject(input, format!("a row may have {MOST_SPRINGS} springs")));
    }
    Ok((rest, Record { springs: springs.into(), runs }))
}

/// Reads one row a line.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Vec<Record>> {
    parse_all(lines(record), input)
}

/// The sum of the rows' arrangements.
#[aoc(day12, part1)]
pub fn part1(records: &[Record]) -> Result<u128> {
    total(records, |record| slack::arrangements(record, 1))
}

/// The sum once the rows are unfolded.
#[aoc(day12, part2)]
pub fn part2(records: &[Record]) -> Result<u128> {
    total(records, |record| slack::arrangements(record, FOLDS))
}

/// Part 1, trying each run at every place.
#[aoc(day12, part1, plain)]
pub fn part1_plain(records: &[Record]) -> Result<u128> {
    total(records, |record| record.arrangements(1))
}

/// Part 2, trying each run at every place.
#[aoc(day12, part2, plain)]
pub fn part2_plain(records: &[Record]) -> Result<u128> {
    total(records, |record| record.arrangements(FOLDS))
}

day!(2023, 12, "Hot Springs");
