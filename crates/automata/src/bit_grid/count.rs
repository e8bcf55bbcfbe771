//! How many of eight things hold, for many cells at once.

use crate::adders::{Bits, sum2, sum3};

/// A number from 0 to 8 for each bit position.
///
/// ```
/// use advent_automata::bit_grid::Count;
///
/// let count = Count::of([0b111_u8, 0b110, 0b100, 0, 0, 0, 0, 0]);
/// assert_eq!(count.at_least(2), 0b110);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Count<T> {
    /// The ones, twos, fours and eights.
    digits: [T; 4],
}

impl<T: Bits> Count<T> {
    /// How many of `terms` have each bit set.
    #[inline(always)]
    pub fn of(terms: [T; 8]) -> Self {
        let above = sum3(terms[0], terms[1], terms[2]);
        let beside = sum2(terms[3], terms[4]);
        let below = sum3(terms[5], terms[6], terms[7]);
        let (ones, carried_two) = sum3(above.0, beside.0, below.0);
        let (two, four) = sum3(above.1, beside.1, below.1);
        let (twos, carried_four) = sum2(two, carried_two);
        let (fours, eights) = sum2(four, carried_four);
        Self { digits: [ones, twos, fours, eights] }
    }

    /// Where the count is `threshold` or more. A constant threshold costs an instruction or two.
    #[inline(always)]
    pub fn at_least(self, threshold: u8) -> T {
        let everywhere = self.digits[0] | !self.digits[0];
        let mut reached = everywhere;
        // From the lowest digit up, so that a higher one overrules it.
        for place in 0..4 {
            let digit = self.digits[place];
            reached = if threshold >> place & 1 == 1 { digit & reached } else { digit | reached };
        }
        if threshold > 8 { !everywhere } else { reached }
    }
}
