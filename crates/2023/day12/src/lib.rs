//! # [Hot Springs](https://adventofcode.com/2023/day/12)
//!
//! A row of springs has some unknowns, and a list of its runs of damaged springs. Count the ways to
//! fill in the unknowns, and again with each row unfolded five times.
//!
//! **Place the runs one at a time, keeping the number of ways for each amount of slack used so
//! far.** A run and the working spring after it either end at a place, or ended earlier and are
//! followed by one more working spring.
//!
//! Techniques: dynamic programming.
//!
//! Limits: a row has up to 1,000 springs before unfolding, and answers fit 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use num_traits::{PrimInt, Unsigned};

const MOST_SPRINGS: usize = 1000;
const FOLDS: usize = 5;

/// One row's springs, and the lengths of its damaged runs.
pub struct Record {
    springs: String,
    runs: Vec<u16>,
}

impl Record {
    /// For each spring, and one past the end, the longest run that can end just before it. A spring
    /// that is damaged cannot follow a run, and has -1.
    fn room(&self, folds: usize) -> Vec<i16> {
        let (mut room, mut length) = (Vec::with_capacity((self.springs.len() + 1) * folds), 0);
        for _ in 0..folds {
            room.extend(self.springs.bytes().chain([b'?']).map(|spring| {
                let before = length;
                length = (length + 1) * i16::from(spring != b'.');
                if spring == b'#' { -1 } else { before }
            }));
        }
        room
    }

    /// The number of arrangements, or `None` if that does not fit in a `T`.
    fn arrangements<T: PrimInt + Unsigned>(&self, folds: usize) -> Option<T> {
        let room = self.room(folds);
        let needed = folds * self.runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>();
        let Some(slack) = room.len().checked_sub(needed) else { return Some(T::zero()) };
        let mut ways = vec![T::zero(); slack + 1];
        ways[..=room[..slack].iter().take_while(|&&room| room >= 0).count()].fill(T::one());
        let mut earliest = 0;
        for &run in self.runs.iter().cycle().take(folds * self.runs.len()) {
            earliest += usize::from(run) + 1;
            let mut so_far = T::zero();
            for (ways, &room) in ways.iter_mut().zip(&room[earliest - 1..]) {
                let ending_here = select(room >= run as i16, *ways);
                // A count that is too large may still come to nothing.
                so_far = select(room >= 0, so_far).saturating_add(ending_here);
                *ways = so_far;
            }
        }
        Some(ways[slack]).filter(|&ways| ways < T::max_value())
    }
}

/// The springs follow no pattern, so a branch here would more than double the time.
fn select<T: PrimInt>(is_possible: bool, ways: T) -> T {
    std::hint::select_unpredictable(is_possible, ways, T::zero())
}

fn total(records: &[Record], folds: usize) -> Result<u128> {
    let total = records.iter().try_fold(0, |total, record| {
        let ways = record.arrangements::<u64>(folds).map(u128::from);
        ways.or_else(|| record.arrangements(folds))?.checked_add(total)
    });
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
    total(records, 1)
}

/// The sum once the rows are unfolded.
#[aoc(day12, part2)]
pub fn part2(records: &[Record]) -> Result<u128> {
    total(records, FOLDS)
}

day!(2023, 12, "Hot Springs");
