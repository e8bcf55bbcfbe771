//! The search for numbers that give a digest leading zeros.
//!
//! Numbers go in batches that share all but their last four digits. Those come from a table, so
//! building a message takes two shifts.

use std::ops::Range;

use super::in_order::{self, Finds};
use super::lanes::{Blocks, LANES, Row, digests, in_every_lane};
use super::message::Message;
use crate::simd::{self, Level, dispatch};

const BATCH: u64 = 10_000;
const DIGITS: usize = 4;
const ROWS: usize = (BATCH as usize).div_ceil(LANES);

/// The last four digits of each number, as text. The last row starts on them again.
static ENDINGS: [[u32; LANES]; ROWS] = {
    let mut endings = [[0; LANES]; ROWS];
    let mut number = 0;
    while number < ROWS * LANES {
        let digits = [number / 1000 % 10, number / 100 % 10, number / 10 % 10, number % 10];
        let digits = digits[0] | digits[1] << 8 | digits[2] << 16 | digits[3] << 24;
        endings[number / LANES][number % LANES] = digits as u32 | u32::from_le_bytes(*b"0000");
        number += 1;
    }
    endings
};

/// Hashes `key` followed by each number in decimal. Those whose digest starts with at least `zeros`
/// hexadecimal zeros go to `visit`, lowest first, until it gives a result.
///
/// ```
/// use advent_kernels::md5::{Message, find_with_zeros};
///
/// let key = Message::new("holly");
/// let (number, digest) = find_with_zeros(&key, 3, 0..1 << 20, |n, d| Some((n, d))).unwrap();
/// assert_eq!(digest, key.then(number.to_string()).digest());
/// assert!(format!("{digest:032x}").starts_with("000"));
/// ```
pub fn find_with_zeros<R: Send>(
    key: &Message,
    zeros: u32,
    numbers: Range<u64>,
    mut visit: impl FnMut(u64, u128) -> Option<R> + Send,
) -> Option<R> {
    in_order::find_map(
        numbers.start / BATCH..numbers.end.div_ceil(BATCH),
        |batch| search(key, zeros.saturating_mul(4), batch),
        |number, digest| numbers.contains(&number).then(|| visit(number, digest))?,
    )
}

fn search(key: &Message, zero_bits: u32, batch: u64) -> Finds {
    let level = simd::level();
    let (numbers, stem) = if batch == 0 {
        // The numbers under 1,000 have no four digits to take from the table.
        let long = candidates(level, key, zero_bits).into_iter().filter(|&number| number >= 1000);
        ((0..1000).chain(long).collect(), 0)
    } else {
        (candidates(level, &key.then(batch.to_string()), zero_bits), batch * BATCH)
    };
    if numbers.is_empty() {
        return Finds::new();
    }
    let numbers = numbers.into_iter().filter_map(|ending| stem.checked_add(ending));
    let messages: Vec<_> = numbers.clone().map(|number| key.then(number.to_string())).collect();
    let hashed = numbers.zip(digests(&messages));
    hashed.filter(|(_, digest)| digest.leading_zeros() >= zero_bits).collect()
}

/// The endings of `stem` that give a digest the zeros, as far as its first word can tell.
fn candidates(level: Level, stem: &Message, zero_bits: u32) -> Vec<u64> {
    let must_be_zero = (!u32::MAX.unbounded_shr(zero_bits)).swap_bytes();
    // The digits lie in one word or two, and the second may be in the next block.
    let (low, high) = (stem.filled() / 4, (stem.filled() + DIGITS - 1) / 4);
    let shift = 8 * (stem.filled() % 4) as u32;
    let rest = u32::BITS - shift;
    let (first, second) = stem.last_blocks(DIGITS);
    let mut first = Blocks::new(first, |word| word == low || word == high);
    let mut second = second.map(|second| Blocks::new(second, |word| 16 + word == high));
    second.as_mut().unwrap_or(&mut first).first_word_only = true;

    let [before, between, after] = &mut [in_every_lane(stem.state); 3];
    let mut found = Vec::new();
    dispatch!(level, _simd => for (endings, start) in ENDINGS.iter().zip((0..).step_by(LANES)) {
        // A checked shift would keep these from becoming vector code.
        fill(&mut first.words[low], endings, move |ending| ending.wrapping_shl(shift));
        if high > low {
            let blocks = second.as_mut().filter(|_| high == 16).unwrap_or(&mut first);
            fill(&mut blocks.words[high % 16], endings, move |ending| ending.wrapping_shr(rest));
        }
        if let Some(second) = &second {
            first.compress(level, before, between);
            second.compress(level, between, after);
        } else {
            first.compress(level, before, after);
        }
        let first_words = &after[0].0;
        if first_words.iter().fold(u32::MAX, |least, word| least.min(word & must_be_zero)) == 0 {
            let lanes = (start..BATCH).zip(first_words);
            found.extend(lanes.filter(|&(_, word)| word & must_be_zero == 0).map(|lane| lane.0));
        }
    });
    found
}

#[inline(always)]
fn fill(row: &mut Row, endings: &[u32; LANES], place: impl Fn(u32) -> u32) {
    for (word, &ending) in row.0.iter_mut().zip(endings) {
        *word = place(ending);
    }
}
