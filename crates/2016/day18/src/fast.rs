//! Rule 90 on a band of rows at once, which leaps down the floor by its own height.
//!
//! The rule is an exclusive or. Apply it twice and the middle terms cancel, leaving the tiles two to
//! the left and two to the right. So a row can leap any power of two for the price of one step.

use std::array;

use advent_kernels::simd::{self, *};

const WORDS: usize = 16;
/// The rows in a band: a power of two, at which two bands of a real floor fit the fastest cache.
const BAND: usize = 64 * WORDS;

/// One column of a band, with a bit for each row.
type Column<S> = [u64x8<S>; 2];

/// The traps in the first `rows` rows.
pub fn count_traps(first: &[bool], rows: usize) -> u64 {
    dispatch!(simd::level(), simd => count_by_bands(simd, first, rows))
}

#[inline(always)]
fn count_by_bands<S: Simd>(simd: S, first: &[bool], rows: usize) -> u64 {
    // Column 0 is a wall, and stays safe.
    let none = u64x8::splat(simd, 0);
    let mut band: Vec<Column<S>> = vec![[none; 2]; first.len() + 1];
    let mut next = band.clone();
    for (column, &trap) in band[1..].iter_mut().zip(first) {
        *column = [if trap { !none } else { none }; 2];
    }

    // Every row starts as the first, and makes one leap for each binary digit of its number.
    for digit in 0..rows.min(BAND).next_power_of_two().ilog2() {
        let leaping = column(simd, &rows_with_digit(digit));
        for (x, [left, right]) in (1..).zip(sources(first.len(), 1 << digit)) {
            for (half, leaping) in leaping.into_iter().enumerate() {
                let leapt = band[left][half] ^ band[right][half];
                next[x][half] = leapt & leaping | band[x][half] & !leaping;
            }
        }
        (band, next) = (next, band);
    }

    let mut traps = none;
    let sources = sources(first.len(), BAND);
    for _ in 0..rows / BAND {
        for ((new, old), &[left, right]) in next[1..].iter_mut().zip(&band[1..]).zip(&sources) {
            traps += old[0].count_ones() + old[1].count_ones();
            *new = [band[left][0] ^ band[right][0], band[left][1] ^ band[right][1]];
        }
        (band, next) = (next, band);
    }

    let on_floor = column(simd, &rows_before(rows % BAND));
    for last in &band {
        traps += (last[0] & on_floor[0]).count_ones() + (last[1] & on_floor[1]).count_ones();
    }
    traps.reduce_sum()
}

#[inline(always)]
fn column<S: Simd>(simd: S, words: &[u64; WORDS]) -> Column<S> {
    [u64x8::from_slice(simd, &words[..8]), u64x8::from_slice(simd, &words[8..])]
}

/// For each column from 1, the two that decide it `distance` rows earlier.
///
/// A safe wall acts as a mirror: with the floor reflected behind it, its two neighbours are always
/// equal, so the rule itself keeps it safe.
fn sources(width: usize, distance: usize) -> Vec<[usize; 2]> {
    let (wall, period) = (width + 1, 2 * (width + 1));
    let distance = distance % period;
    let reflected = |x: usize| {
        let x = if x < period { x } else { x - period };
        if x == wall { 0 } else { x.min(period - x) }
    };
    (1..wall).map(|x| [reflected(x + period - distance), reflected(x + distance)]).collect()
}

fn rows_with_digit(digit: u32) -> [u64; WORDS] {
    let has_digit = |row: usize| row >> digit & 1 == 1;
    let in_a_word = (0..64).fold(0, |bits, row| bits | u64::from(has_digit(row)) << row);
    array::from_fn(|word| if has_digit(64 * word) { u64::MAX } else { in_a_word })
}

fn rows_before(end: usize) -> [u64; WORDS] {
    array::from_fn(|word| !u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32))
}
