//! A generator's values, a batch at a time.
//!
//! A generator jumps any distance ahead by a power of its factor, so vector lanes and threads can
//! each take a share of its values.
//!
//! The lanes hold consecutive values, and each leaps a whole batch ahead. So the values come out in
//! order, and part 2 only has to squeeze out those that are not multiples.

use std::array;

use advent_algo::number::mod_pow;
use advent_kernels::simd::{self, Simd, SimdBase, SimdMask, dispatch, u16x32};
use advent_kernels::threads;

use crate::{Generator, MODULUS};

/// Enough vectors to keep the multipliers busy while each waits for its last product.
const BATCH: usize = 128;
/// The pairs in one thread's task.
const SHARE: usize = 1 << 20;
/// The multiples that are gathered before judging them: few enough to stay in the nearest cache.
const QUEUE: usize = 4096;

struct Lanes {
    values: [u32; BATCH],
    /// Twice the factor for a leap, so that a product's halves part at bit 31 of the true one.
    twice_leap: u32,
}

impl Lanes {
    fn after(Generator { start, factor, .. }: Generator, skipped: usize) -> Self {
        let mut value = start * mod_pow(factor, skipped as u64, MODULUS) % MODULUS;
        let values = array::from_fn(|_| {
            value = value * factor % MODULUS;
            value as u32
        });
        Self { values, twice_leap: 2 * mod_pow(factor, BATCH as u64, MODULUS) as u32 }
    }

    #[inline(always)]
    fn leap(&mut self) {
        for value in &mut self.values {
            // 2³¹ leaves a remainder of 1, so the bits from there up add to those below.
            let high = (u64::from(*value).wrapping_mul(self.twice_leap.into()) >> 32) as u32;
            let sum = high.wrapping_add(value.wrapping_mul(self.twice_leap) >> 1);
            *value = sum.min(sum.wrapping_sub(MODULUS as u32));
        }
    }
}

#[inline(always)]
fn count_equal<T: Copy>(a: &[T], b: &[T], low_bits: impl Fn(T) -> u16) -> usize {
    let equal = a.iter().zip(b).map(|(&a, &b)| u16::from(low_bits(a) == low_bits(b)));
    equal.fold(0, u16::wrapping_add).into()
}

#[inline(always)]
fn matches_in_share([mut a, mut b]: [Lanes; 2], pairs: usize) -> usize {
    let mut counts = [0_u32; BATCH];
    for _ in 0..pairs / BATCH {
        for ((count, a), b) in counts.iter_mut().zip(&a.values).zip(&b.values) {
            *count = count.wrapping_add(((a ^ b) << 16 == 0).into());
        }
        a.leap();
        b.leap();
    }
    let last = count_equal(&a.values[..pairs % BATCH], &b.values, |value| value as u16);
    counts.iter().sum::<u32>() as usize + last
}

pub fn matches(generators: [Generator; 2], pairs: usize) -> usize {
    let share = |index| {
        let lanes = generators.map(|generator| Lanes::after(generator, index * SHARE));
        dispatch!(simd::level(), _simd => matches_in_share(lanes, SHARE.min(pairs - index * SHARE)))
    };
    threads::map(pairs.div_ceil(SHARE), share).iter().sum()
}

/// The low bits of a generator's next multiples.
struct Queue {
    lanes: Lanes,
    multiple: u16,
    waiting: [u16; QUEUE + BATCH],
    length: usize,
}

impl Queue {
    fn new(generator: Generator) -> Self {
        let lanes = Lanes::after(generator, 0);
        Self { lanes, multiple: generator.multiple, waiting: [0; QUEUE + BATCH], length: 0 }
    }

    #[inline(always)]
    fn next_full<S: Simd>(&mut self, simd: S) -> &[u16] {
        self.waiting.copy_within(QUEUE.., 0);
        let mut length = self.length.saturating_sub(QUEUE);
        while length < QUEUE {
            let mut batch = [0; BATCH];
            for (low_bits, &value) in batch.iter_mut().zip(&self.lanes.values) {
                *low_bits = value as u16;
            }
            self.lanes.leap();
            for values in batch.as_chunks::<32>().0 {
                let values = u16x32::from_slice(simd, values);
                let offered = (values & (self.multiple - 1)).simd_eq(0);
                values.compress(offered).store_slice(&mut self.waiting[length..][..32]);
                length += offered.to_bitmask().count_ones() as usize;
            }
        }
        self.length = length;
        &self.waiting[..QUEUE]
    }
}

#[inline(always)]
fn judge_queues<S: Simd>(simd: S, [mut a, mut b]: [Queue; 2], pairs: usize) -> usize {
    let mut matches = 0;
    for judged in (0..pairs).step_by(QUEUE) {
        let wanted = QUEUE.min(pairs - judged);
        matches += count_equal(&a.next_full(simd)[..wanted], b.next_full(simd), |bits| bits);
    }
    matches
}

pub fn picky_matches(generators: [Generator; 2], pairs: usize) -> usize {
    dispatch!(simd::level(), simd => judge_queues(simd, generators.map(Queue::new), pairs))
}
