//! The sum of a memory after writes to whole sets of addresses, which are never listed. A write
//! adds its value once for each of its addresses that no later write covers.
//!
//! Comparing every write with every later one is quadratic, so the memory is first halved, again
//! and again, on a bit that parts the writes. Where two do overlap, the earlier is cut into pieces
//! that miss the later. That can take exponential time, as any method can: it counts the solutions
//! of a Boolean formula. So steps are limited.

use advent_algo::Budget;
use advent_puzzle::{Error, Result};

use crate::ALL_BITS;

const MOST_STEPS: u64 = 200_000_000;
/// With no more writes than this, comparing all pairs is cheaper than halving.
const FEW_WRITES: usize = 32;

/// The addresses that have some bits clear, some set, and the rest either way.
#[derive(Clone, Copy)]
struct Addresses {
    zeros: u64,
    ones: u64,
}

impl Addresses {
    fn new(address: u64, floating: u64) -> Self {
        Self { zeros: !address & !floating & ALL_BITS, ones: address & !floating }
    }

    fn floating(self) -> u64 {
        !(self.zeros | self.ones) & ALL_BITS
    }

    fn overlaps(self, other: Self) -> bool {
        self.zeros & other.ones | self.ones & other.zeros == 0
    }

    /// Those of the addresses that agree with `pattern` in `bit`, if there are any.
    fn with_bit(self, bit: u64, pattern: u64) -> Self {
        Self { zeros: self.zeros | bit & !pattern, ones: self.ones | bit & pattern }
    }
}

type Write = (Addresses, u64);

/// The sum of the memory after `writes`, in order.
pub fn sum_of_memory(writes: &[crate::Write]) -> Result<u128> {
    let decode = |&crate::Write { mask, address, value }| {
        (Addresses::new(address | mask.ones, mask.floating), value)
    };
    let writes: Vec<_> = writes.iter().map(decode).collect();
    Counter { budget: Budget::new(MOST_STEPS) }.sum(&writes, ALL_BITS)
}

struct Counter {
    budget: Budget,
}

impl Counter {
    fn spend(&mut self, steps: usize) -> Result<()> {
        self.budget.spend(steps as u64).map_err(|_| {
            Error::new(format!(
                "the writes overlap in too many ways to count in {MOST_STEPS} steps"
            ))
        })
    }

    /// Each level of recursion uses up one of the `untried` bits.
    fn sum(&mut self, writes: &[Write], mut untried: u64) -> Result<u128> {
        while writes.len() > FEW_WRITES && untried != 0 {
            let bit = 1 << untried.ilog2();
            untried ^= bit;
            self.spend(writes.len())?;
            let [clear, set] = writes.iter().fold([0, 0], |[clear, set], (to, _)| {
                [clear + u64::from(to.ones & bit == 0), set + u64::from(to.zeros & bit == 0)]
            });
            // A write in which the bit floats goes to both halves, so halving may not save pairs.
            if 10 * (clear * clear + set * set) < 9 * (writes.len() as u64).pow(2) {
                return Ok(self.sum(&half(writes, bit, 0), untried)?
                    + self.sum(&half(writes, bit, bit), untried)?);
            }
        }
        let mut sum = 0;
        for (index, &(addresses, value)) in writes.iter().enumerate() {
            sum += u128::from(value) * u128::from(self.uncovered(addresses, &writes[index + 1..])?);
        }
        Ok(sum)
    }

    /// How many of `addresses` no `later` write reaches. Each level of recursion fixes a bit.
    fn uncovered(&mut self, mut addresses: Addresses, later: &[Write]) -> Result<u64> {
        let overlap = later.iter().position(|(other, _)| addresses.overlaps(*other));
        self.spend(overlap.unwrap_or(later.len()) + 1)?;
        let Some(index) = overlap else { return Ok(1 << addresses.floating().count_ones()) };
        let (cover, mut count) = (later[index].0, 0);
        while let ways_out @ 1.. = addresses.floating() & !cover.floating() {
            let bit = 1 << ways_out.ilog2();
            count += self.uncovered(addresses.with_bit(bit, cover.zeros), &later[index + 1..])?;
            addresses = addresses.with_bit(bit, cover.ones);
        }
        Ok(count)
    }
}

/// What `writes` do to the half of the memory that agrees with `pattern` in `bit`.
fn half(writes: &[Write], bit: u64, pattern: u64) -> Vec<Write> {
    let parts = writes.iter().map(|&(addresses, value)| (addresses.with_bit(bit, pattern), value));
    parts.filter(|(part, _)| part.zeros & part.ones == 0).collect()
}
