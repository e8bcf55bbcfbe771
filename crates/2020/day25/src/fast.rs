//! The baby-step giant-step method.
//!
//! Any secret is some giant steps and fewer baby steps, so a table of the baby steps meets it half
//! way. With strides of the modulus's square root, each side takes about 4,500 steps.

use std::iter::successors;

use advent_algo::number::mod_pow;
use rustc_hash::FxHashMap;

use crate::{MODULUS, SUBJECT};

pub const STRIDE: u64 = MODULUS.isqrt() + 1;

/// The power of the subject that gives `key`.
pub fn secret(key: u64) -> Option<u64> {
    let series = |start, ratio| successors(Some(start), move |term| Some(term * ratio % MODULUS));
    let baby_steps: FxHashMap<u64, u64> = series(1, SUBJECT).zip(0..STRIDE).collect();
    // The powers repeat after `MODULUS - 1`, so this one undoes a stride.
    let stride_back = mod_pow(SUBJECT, MODULUS - 1 - STRIDE, MODULUS);
    let mut giant_steps = series(key, stride_back).zip(0..STRIDE);
    giant_steps.find_map(|(value, strides)| Some(strides * STRIDE + baby_steps.get(&value)?))
}
