//! Rule 90 on a band of rows at once, which leaps down the floor by its own height.

use std::array;

use advent_grid::simd::{self, dispatch};

const WORDS: usize = 16;
/// The rows in a band: a power of two, at which two bands of a real floor fit the fastest cache.
const BAND: usize = 64 * WORDS;

/// One column of a band, with a bit for each row.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Column([u64; WORDS]);

/// The traps in the first `rows` rows.
pub fn count_traps(first: &[bool], rows: usize) -> u64 {
    dispatch!(simd::level(), _simd => count_by_bands(first, rows))
}

#[inline(always)]
fn count_by_bands(first: &[bool], rows: usize) -> u64 {
    // Column 0 is a wall, and stays safe.
    let mut band = vec![Column([0; WORDS]); first.len() + 1];
    let mut next = band.clone();
    for (column, &trap) in band[1..].iter_mut().zip(first) {
        column.0 = [if trap { u64::MAX } else { 0 }; WORDS];
    }

    // Every row starts as the first, and makes one leap for each binary digit of its number.
    for digit in 0..rows.min(BAND).next_power_of_two().ilog2() {
        let leaping = rows_with_digit(digit);
        for (x, [left, right]) in (1..).zip(sources(first.len(), 1 << digit)) {
            let (old, left, right) = (&band[x].0, &band[left].0, &band[right].0);
            for (word, new) in next[x].0.iter_mut().enumerate() {
                *new = (left[word] ^ right[word]) & leaping[word] | old[word] & !leaping[word];
            }
        }
        (band, next) = (next, band);
    }

    let mut traps = [0_u64; WORDS];
    let sources = sources(first.len(), BAND);
    for _ in 0..rows / BAND {
        for ((new, old), &[left, right]) in next[1..].iter_mut().zip(&band[1..]).zip(&sources) {
            let (old, left, right) = (old.0, band[left].0, band[right].0);
            for word in 0..WORDS {
                traps[word] = traps[word].wrapping_add(old[word].count_ones().into());
                new.0[word] = left[word] ^ right[word];
            }
        }
        (band, next) = (next, band);
    }

    let on_floor = rows_before(rows % BAND);
    for column in &band {
        for word in 0..WORDS {
            let count = (column.0[word] & on_floor[word]).count_ones();
            traps[word] = traps[word].wrapping_add(count.into());
        }
    }
    traps.iter().sum()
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
