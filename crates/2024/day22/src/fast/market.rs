//! Part 2 on every core. A buyer's day is cut into stretches, one for each vector lane.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering};

use advent_kernels::simd::{self, *};
use advent_kernels::threads;

use super::scrambled_bits;
use crate::{BITS, Buyer, CHANGES, PRUNE, ROUNDS, SEQUENCES};

/// The lanes of two of the widest vectors.
const STRETCHES: usize = 32;
/// The first sale can come at the fourth change.
const SALES: usize = ROUNDS - 3;
const STRETCH: usize = SALES.div_ceil(STRETCHES);
const BATCH: usize = 16;
/// A power of two, so that a mask stands in for a bounds check.
const SLOTS: usize = SEQUENCES.next_power_of_two();
/// A slot has its earnings in these bits, and above them a stamp for its latest buyer.
const EARNED: u32 = (1 << 20) - 1;

/// For each bit of a first secret, what it has become at the start of each stretch.
type Starts = [[u32; STRETCHES]; BITS];
/// A number for each round of each stretch.
type Day = [[u32; STRETCHES]; STRETCH];

/// What each sequence of changes earns.
pub fn earnings(buyers: &[Buyer]) -> Vec<u32> {
    let mut starts = [[0; STRETCHES]; BITS];
    for (stretch, bits) in scrambled_bits().step_by(STRETCH).take(STRETCHES).enumerate() {
        starts.iter_mut().zip(bits).for_each(|(start, bit)| start[stretch] = bit);
    }
    let next = AtomicUsize::new(0);
    let claim = || buyers.chunks(BATCH).nth(next.fetch_add(1, Ordering::Relaxed));
    let tables = threads::on_every_core(|| tally(&starts, std::iter::from_fn(claim).flatten()));
    let add = |mut sums: Vec<u32>, more: Vec<u32>| {
        sums.iter_mut().zip(more).for_each(|(sum, more)| *sum = sum.wrapping_add(more));
        sums
    };
    tables.into_iter().reduce(add).unwrap_or_default()
}

fn tally<'a>(starts: &Starts, buyers: impl Iterator<Item = &'a Buyer>) -> Vec<u32> {
    let mut slots = vec![0; SLOTS];
    let (mut sequences, mut offers) = ([[0; STRETCHES]; STRETCH], [[0; STRETCHES]; STRETCH]);
    let clear_stamps = |slots: &mut [u32]| slots.iter_mut().for_each(|slot| *slot &= EARNED);
    let (level, mut stamp) = (simd::level(), 0);
    for buyer in buyers {
        if stamp == !EARNED {
            clear_stamps(&mut slots);
            stamp = 0;
        }
        stamp += EARNED + 1;
        dispatch!(level, simd => watch(simd, starts, buyer, stamp, &mut sequences, &mut offers));
        sell(&mut slots, stamp, &sequences, &offers);
    }
    clear_stamps(&mut slots);
    slots.truncate(SEQUENCES);
    slots
}

/// Works out each round's sequence, and its price with the stamp.
#[inline(always)]
fn watch<S: Simd>(
    simd: S,
    starts: &Starts,
    buyer: &Buyer,
    stamp: u32,
    sequences: &mut Day,
    offers: &mut Day,
) {
    let lanes = S::u32s::LEN;
    // Two vectors, so that one is worked on while the other's result is awaited.
    for first in (0..STRETCHES).step_by(2 * lanes) {
        let mut pair = [
            Ticker::new(simd, starts, buyer, first),
            Ticker::new(simd, starts, buyer, first + lanes),
        ];
        for _ in 0..3 {
            for ticker in &mut pair {
                ticker.advance();
            }
        }
        for (sequences, offers) in sequences.iter_mut().zip(&mut *offers) {
            for (index, ticker) in pair.iter_mut().enumerate() {
                let stretch = first + index * lanes;
                ticker.advance().store_slice(&mut sequences[stretch..][..lanes]);
                (ticker.price | stamp).store_slice(&mut offers[stretch..][..lanes]);
            }
        }
    }
}

struct Ticker<S: Simd> {
    secret: S::u32s,
    price: S::u32s,
    change: S::u32s,
    /// Two changes as one number, as of the round before last and the last.
    pairs: [S::u32s; 2],
}

impl<S: Simd> Ticker<S> {
    #[inline(always)]
    fn new(simd: S, starts: &Starts, buyer: &Buyer, first_stretch: usize) -> Self {
        let zero = S::u32s::splat(simd, 0);
        let mut secret = zero;
        for (bit, start) in starts.iter().enumerate() {
            let mask = (buyer.secret >> bit & 1).wrapping_neg();
            secret ^= S::u32s::from_slice(simd, &start[first_stretch..][..S::u32s::LEN]) & mask;
        }
        let mut price = last_digits::<S>(secret);
        if first_stretch == 0 {
            price[0] = buyer.price;
        }
        Self { secret, price, change: zero, pairs: [zero; 2] }
    }

    /// Goes on a round, and gives the sequence that ends there.
    #[inline(always)]
    fn advance(&mut self) -> S::u32s {
        let mut secret = (self.secret ^ self.secret << 6) & PRUNE;
        secret ^= secret >> 5;
        secret = (secret ^ secret << 11) & PRUNE;
        let price = last_digits::<S>(secret);
        let change = price + 9 - self.price;
        let pair = self.change * CHANGES as u32 + change;
        let sequence = self.pairs[0] * CHANGES.pow(2) as u32 + pair;
        *self = Self { secret, price, change, pairs: [self.pairs[1], pair] };
        sequence
    }
}

#[inline(always)]
fn last_digits<S: Simd>(secrets: S::u32s) -> S::u32s {
    // 4,096 ends in 6, so this has the same last digit, and is small enough to divide by multiplying.
    let folded = (secrets & 4095) + (secrets >> 12) * 6;
    folded - ((folded * 52_429) >> 19) * 10
}

#[inline(never)]
fn sell(slots: &mut [u32], stamp: u32, sequences: &Day, offers: &Day) {
    let slots = &mut slots[..SLOTS];
    for stretch in 0..STRETCHES {
        let rounds = STRETCH.min(SALES - stretch * STRETCH);
        for (sequences, offers) in sequences[..rounds].iter().zip(offers) {
            let slot = &mut slots[sequences[stretch] as usize % SLOTS];
            let sold = (*slot & EARNED).wrapping_add(offers[stretch]);
            *slot = select_unpredictable(*slot < stamp, sold, *slot);
        }
    }
}
