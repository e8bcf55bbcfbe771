//! # [Hot Springs](https://adventofcode.com/2023/day/12)
//!
//! A row of springs has some unknowns, and a list of its runs of damaged springs. Count the ways to
//! fill in the unknowns, and again with each row unfolded five times.
//!
//! **From any place in the row, either the spring there is working, or the next run starts there.**
//! A table keeps the number of ways to finish from each place, and is built from the last run to
//! the first.
//!
//! Techniques: dynamic programming.
//!
//! Limits: a row has up to 1,000 springs before unfolding, and answers fit 128 bits. Each row's
//! springs times its runs add up to at most 200 million.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_SPRINGS: usize = 1000;
const MOST_WORK: u64 = 200_000_000;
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
        // For each place, the ways to finish from there. With no runs left, no `#` may follow.
        let mut later = vec![0_u128; springs.len() + 1];
        let clear = springs.iter().rposition(|&spring| spring == b'#').map_or(0, |last| last + 1);
        later[clear..].fill(1);
        for run in self.runs.repeat(folds).into_iter().rev().map(usize::from) {
            let mut ways = vec![0_u128; later.len()];
            for at in (0..springs.len().saturating_sub(run)).rev() {
                let fits = !springs[at..at + run].contains(&b'.') && springs[at + run] != b'#';
                let if_run_starts = if fits { later[at + run + 1] } else { 0 };
                let if_working = if springs[at] == b'#' { 0 } else { ways[at + 1] };
                // A count that is too large may still come to nothing.
                ways[at] = if_run_starts.saturating_add(if_working);
            }
            later = ways;
        }
        Some(later[0]).filter(|&ways| ways < u128::MAX)
    }

    /// The springs that the runs take, with a working one after each.
    fn length_needed(&self, folds: usize) -> usize {
        let lengths = self.runs.iter().map(|&run| usize::from(run) + 1);
        lengths.fold(0, usize::saturating_add).saturating_mul(folds)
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
    let records = parse_all(lines(record), input)?;
    let work: u64 = records.iter().map(|it| it.springs.len() as u64 * it.runs.len() as u64).sum();
    ensure!(work <= MOST_WORK, "springs times runs come to {work}; the limit is {MOST_WORK}");
    Ok(records)
}

/// The sum of the rows' arrangements.
#[aoc(day12, part1, plain)]
pub fn part1_plain(records: &[Record]) -> Result<u128> {
    total(records, |record| record.arrangements(1))
}

/// The sum once the rows are unfolded.
#[aoc(day12, part2, plain)]
pub fn part2_plain(records: &[Record]) -> Result<u128> {
    total(records, |record| record.arrangements(FOLDS))
}

/// Part 1, tuned.
#[aoc(day12, part1)]
pub fn part1(records: &[Record]) -> Result<u128> {
    total(records, |record| fast::arrangements(record, 1))
}

/// Part 2, tuned.
#[aoc(day12, part2)]
pub fn part2(records: &[Record]) -> Result<u128> {
    total(records, |record| fast::arrangements(record, FOLDS))
}

day!(
    2023, 12, "Hot Springs",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
