//! Running totals give the sum of each block of the pattern at once. In the second half of a signal,
//! 100 running totals weigh each digit by a binomial coefficient, and by Lucas's theorem few of those
//! count modulo 2 or 5. An offset in the first half needs the phases only from there on.

mod phases;

use advent_algo::number::gcd;
use advent_puzzle::{Error, Result, ensure};

use crate::{LONG_PHASES, MESSAGE, REPEATS, Signal, text};

const MOST_BLOCKS: u64 = 200_000_000;

pub fn message(signal: &Signal) -> Result<String> {
    let (offset, length) = signal.offset_and_length()?;
    if offset >= length / 2 {
        let digits: [_; MESSAGE] = std::array::from_fn(|at| signal.late_digit(offset + at));
        return Ok(text(&digits));
    }
    signal.after(LONG_PHASES, offset, length).map(|digits| text(&digits)).map_err(|error| {
        Error::new(format!("the offset {offset} is in the signal's first half, where {error}"))
    })
}

impl Signal {
    /// The digits from `offset` on, after some phases of the signal repeated to `length`.
    pub(crate) fn after(&self, phases: usize, offset: usize, length: usize) -> Result<Vec<u8>> {
        let blocks = (length - offset) as u64 * u64::from((length / (offset + 1)).ilog2().max(1));
        ensure!(blocks * phases as u64 <= MOST_BLOCKS, "the phases need over {MOST_BLOCKS} sums");
        let mut digits: Vec<_> = (offset..length).map(|at| self.0[at % self.0.len()]).collect();
        phases::apply(&mut digits, offset, phases);
        Ok(digits)
    }

    /// Modulo `prime`, the sum of every `stride`th digit of the long signal from `start`. The digits
    /// come round again, and `prime` whole rounds add nothing.
    fn strided_sum(&self, start: usize, stride: usize, prime: usize) -> usize {
        let length = self.0.len();
        let count = (length * REPEATS).saturating_sub(start).div_ceil(stride);
        let (mut at, hop) = (start % length, stride % length);
        let digits = (0..count % (prime * length / gcd(length, stride))).map(|_| {
            let digit = self.0[at];
            at = if at + hop < length { at + hop } else { at + hop - length };
            usize::from(digit)
        });
        digits.sum::<usize>() % prime
    }

    /// A digit in the second half of the long signal, after 100 phases. The one `k` places on has the
    /// weight C(k + 99, 99). That is odd when `k` shares no bit with 99. Modulo 5 it is 0, but for 1
    /// when `k` is 0 modulo 125, and 4 when it is 25.
    fn late_digit(&self, place: usize) -> u8 {
        let odd_weights = (0..128).filter(|k| k & 0b110_0011 == 0);
        let by_two: usize = odd_weights.map(|k| self.strided_sum(place + k, 128, 2)).sum();
        let by_five = self.strided_sum(place, 125, 5) + 4 * self.strided_sum(place + 25, 125, 5);
        ((5 * by_two + 6 * by_five) % 10) as u8
    }
}
