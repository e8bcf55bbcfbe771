//! The scramble is only shifts and exclusive ors, so it acts on each bit of a secret separately, and
//! 24 numbers stand for any number of rounds. That gives part 1 at once, and lets `market` work on
//! many stretches of a buyer's day together.

mod market;

use std::array;

pub use market::earnings;

use crate::{BITS, Buyer, ROUNDS, scramble};

/// What each single bit has become, after no rounds, one round and so on.
fn scrambled_bits() -> impl Iterator<Item = [u32; BITS]> {
    std::iter::successors(Some(array::from_fn(|bit| 1 << bit)), |bits| Some(bits.map(scramble)))
}

pub fn sum_of_last_secrets(buyers: &[Buyer]) -> u64 {
    let bits = scrambled_bits().nth(ROUNDS).unwrap_or_default();
    let last =
        |secret: u32| (0..BITS).fold(0, |last, bit| last ^ (bits[bit] * (secret >> bit & 1)));
    buyers.iter().map(|buyer| u64::from(last(buyer.secret))).sum()
}
