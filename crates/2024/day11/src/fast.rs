//! Gives each number an index, and counts backwards from the last blink. Each count is then the sum
//! of two others, which is quicker than handing counts on.

use advent_puzzle::Result;
use rustc_hash::FxHashMap;

use crate::{Stones, blink};

/// Room for the numbers that keep coming back, and for most others.
const USUAL_KINDS: usize = 5000;
const NO_STONE: u32 = 0;

pub fn count_after(stones: &Stones, blinks: u64) -> Result<u64> {
    // Kinds are numbered in order of first sight, after one that stands for no stone.
    let (mut kinds, mut numbers) = (FxHashMap::default(), vec![0]);
    kinds.reserve(USUAL_KINDS);
    let mut kind_of = |number: u64, numbers: &mut Vec<u64>| {
        *kinds.entry(number).or_insert_with(|| {
            numbers.push(number);
            numbers.len() as u32 - 1
        })
    };
    let first: Vec<_> = stones.0.iter().map(|&stone| kind_of(stone, &mut numbers)).collect();
    let (mut yields, mut known_by_blink) = (vec![[NO_STONE; 2]], Vec::new());
    for _ in 0..blinks {
        for kind in yields.len()..numbers.len() {
            let (left, right) = blink(numbers[kind])?;
            let right = right.map_or(NO_STONE, |right| kind_of(right, &mut numbers));
            yields.push([kind_of(left, &mut numbers), right]);
        }
        known_by_blink.push(yields.len());
    }

    // How many stones one of each kind will end as, from the last blink back to the first.
    let (mut later, mut now) = (vec![1_u64; numbers.len()], vec![0; numbers.len()]);
    later[NO_STONE as usize] = 0;
    for &known in known_by_blink.iter().rev() {
        for (count, &[left, right]) in now.iter_mut().zip(&yields[..known]) {
            *count = later[left as usize].saturating_add(later[right as usize]);
        }
        std::mem::swap(&mut later, &mut now);
    }
    let total = first.iter().map(|&kind| later[kind as usize]).fold(0, u64::saturating_add);
    // The count may have been cut off, and the plain solver can tell.
    if total == u64::MAX { stones.count_after(blinks) } else { Ok(total) }
}
