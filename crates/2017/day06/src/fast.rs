//! Sixteen banks in one word, with the low four bits of each.
//!
//! A bank that reaches 16 blocks does not fit. Such deals, which come early if at all, are left to
//! the plain code, and their arrangements are remembered apart.

use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{MOST_DEALS, Repeat, deal};

const BANKS: usize = 16;
const ONE_EACH: u64 = 0x1111_1111_1111_1111;
/// Room for a real input's deals, since growing the table costs more than filling it.
const USUAL_DEALS: usize = 14_000;

/// The first bank goes in the lowest bits.
fn pack(banks: &[u32]) -> Option<u64> {
    banks
        .iter()
        .rev()
        .try_fold(0, |word, &blocks| (blocks < 16).then_some(word << 4 | u64::from(blocks)))
}

fn unpack(word: u64) -> Vec<u32> {
    (0..BANKS).map(|bank| (word >> (4 * bank) & 15) as u32).collect()
}

/// `None` if a bank overflows.
fn deal_packed(word: u64) -> Option<u64> {
    let narrow = |fullest: u64, bit: u32| match fullest & word >> bit {
        0 => fullest,
        fuller => fuller,
    };
    let shift = [3, 2, 1, 0].into_iter().fold(ONE_EACH, narrow).trailing_zeros();
    let blocks = word >> shift & 15;
    let shares = (ONE_EACH & !(u64::MAX << (4 * blocks))).rotate_left(shift + 4);
    let kept = word & !(15 << shift);
    let full = kept & kept >> 1 & kept >> 2 & kept >> 3;
    (full & shares == 0).then(|| kept + shares)
}

fn repeat<S: Hash + Eq>(seen: &mut FxHashMap<S, u32>, state: S, deals: usize) -> Option<Repeat> {
    let earlier = seen.insert(state, deals as u32)?;
    Some(Repeat { deals, period: deals - earlier as usize })
}

/// `None` unless there are sixteen banks and they repeat within the limit.
pub fn first_repeat(banks: &[u32]) -> Option<Repeat> {
    if banks.len() != BANKS {
        return None;
    }
    let mut seen_packed = FxHashMap::with_capacity_and_hasher(USUAL_DEALS, FxBuildHasher);
    let mut seen_plain = FxHashMap::default();
    let (mut banks, mut deals) = (banks.to_vec(), 0);
    while deals <= MOST_DEALS {
        if let Some(mut word) = pack(&banks) {
            loop {
                if let found @ Some(_) = repeat(&mut seen_packed, word, deals) {
                    return found;
                }
                match deal_packed(word) {
                    Some(next) if deals < MOST_DEALS => (word, deals) = (next, deals + 1),
                    _ => break,
                }
            }
            banks = unpack(word);
        } else if let found @ Some(_) = repeat(&mut seen_plain, banks.clone(), deals) {
            return found;
        }
        (banks, deals) = (deal(&banks), deals + 1);
    }
    None
}
