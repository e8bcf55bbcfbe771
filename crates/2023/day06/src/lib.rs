//! # [Wait For It](https://adventofcode.com/2023/day/6)
//!
//! Holding a boat's button for `h` of a race's `t` milliseconds takes it `h × (t − h)` far. Count
//! the ways to beat the record, in several races and then in one long one.
//!
//! **The winning holds lie between the roots of a quadratic, which an integer square root finds
//! exactly.** A hold wins when `(t − 2h)²` is less than `t² − 4 × record`.
//!
//! Techniques: closed form, brute force.
//!
//! Limits: times fit 64 bits, and distances and answers 128. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::multi::many1;

/// The two rows of the sheet, as runs of digits.
pub struct Sheet {
    times: Vec<String>,
    records: Vec<String>,
}

fn ways_to_win(time: &str, record: &str) -> Result<u128> {
    let time: u128 = time.parse::<u64>().map_err(|_| "a time does not fit in 64 bits")?.into();
    let record: u128 = record.parse().map_err(|_| "a distance does not fit in 128 bits")?;
    let Some(room) = (time * time).saturating_sub(record.saturating_mul(4)).checked_sub(1) else {
        return Ok(0);
    };
    // `t - 2h` runs from `-widest` to `widest`, and is odd exactly when `t` is.
    let widest = room.isqrt();
    Ok(widest + u128::from(widest % 2 == time % 2))
}

fn row<'a>(name: &'static str) -> impl TextParser<'a, Vec<String>> {
    let column =
        (run_of("a space", |byte| byte == b' '), run_of("a number", |byte| byte.is_ascii_digit()));
    (literal(name), many1(column.map(|(_, digits)| digits.to_owned()))).map(|(_, row)| row)
}

/// Reads the times and the records.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Sheet> {
    let (times, (), records) = parse_all((row("Time:"), newline, row("Distance:")), input)?;
    ensure!(times.len() == records.len(), "there must be as many distances as times");
    Ok(Sheet { times, records })
}

/// The product of the ways to win each race.
#[aoc(day6, part1)]
pub fn part1(sheet: &Sheet) -> Result<u128> {
    sheet.times.iter().zip(&sheet.records).try_fold(1, |product, (time, record)| {
        Ok(ways_to_win(time, record)?
            .checked_mul(product)
            .ok_or("the product does not fit in 128 bits")?)
    })
}

/// The ways to win when each row is one number.
#[aoc(day6, part2)]
pub fn part2(sheet: &Sheet) -> Result<u128> {
    ways_to_win(&sheet.times.concat(), &sheet.records.concat())
}

day!(
    2023, 6, "Wait For It",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
