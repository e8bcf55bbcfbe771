//! # [Flawed Frequency Transmission](https://adventofcode.com/2019/day/16)
//!
//! In each phase, every digit of a signal becomes the last digit of a sum of blocks of the others,
//! added and subtracted in turn. Part 1 reads the start after 100 phases. Part 2 repeats the signal
//! 10,000 times, and reads from the offset that its first seven digits give.
//!
//! **Running totals give each block at once, and in the second half of a signal a phase is only a
//! running total from the end, so 100 of them weigh each digit by a binomial coefficient.** By Lucas's
//! theorem few of those count modulo 2 or 5. No digit depends on an earlier one, so an offset in the
//! first half needs the phases only from there on.
//!
//! Techniques: prefix sums, combinatorics, modular arithmetic.
//!
//! Limits: 8 to 100,000 digits. The phases may sum 200 million blocks, so in part 2 an offset in the
//! first half needs a signal shorter than a real one. Samples do not scale.

mod phases;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::gcd;
use advent_puzzle::prelude::*;

/// Part 2 always has 100.
const PHASES: Param<usize> = Param::new("steps", 100, 0..=1000);
const REPEATS: usize = 10_000;
const MESSAGE: usize = 8;
const MOST_DIGITS: usize = 100_000;
const MOST_BLOCKS: usize = 200_000_000;

/// The digits.
pub struct Signal(Vec<u8>);

fn text(digits: &[u8]) -> String {
    digits[..MESSAGE].iter().map(|digit| char::from(b'0' + digit)).collect()
}

impl Signal {
    /// The digits from `offset` on, after some phases of the signal repeated to `length`.
    fn after(&self, phases: usize, offset: usize, length: usize) -> Result<Vec<u8>> {
        let blocks = (length - offset) * (length / (offset + 1)).ilog2().max(1) as usize;
        ensure!(blocks * phases <= MOST_BLOCKS, "the phases need over {MOST_BLOCKS} sums");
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

/// Reads one line of digits.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Signal> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    let is_allowed = (MESSAGE..=MOST_DIGITS).contains(&digits.len());
    ensure!(is_allowed, "the signal must have {MESSAGE} to {MOST_DIGITS} digits");
    Ok(Signal(digits.bytes().map(|digit| digit - b'0').collect()))
}

/// The first eight digits after 100 phases.
#[aoc(day16, part1)]
pub fn part1(signal: &Signal) -> Result<String> {
    Ok(text(&signal.after(PHASES.get(), 0, signal.0.len())?))
}

/// The eight digits at the offset in the long signal, after 100 phases.
#[aoc(day16, part2)]
pub fn part2(signal: &Signal) -> Result<String> {
    let offset = signal.0[..7].iter().fold(0, |offset, &digit| 10 * offset + usize::from(digit));
    let length = signal.0.len() * REPEATS;
    ensure!(offset + MESSAGE <= length, "the message at {offset} is past the signal's end");
    if offset >= length / 2 {
        return Ok(text(&std::array::from_fn::<_, MESSAGE, _>(|at| {
            signal.late_digit(offset + at)
        })));
    }
    let digits = signal.after(100, offset, length);
    digits.map(|digits| text(&digits)).map_err(|error| {
        Error::new(format!("the offset {offset} is in the signal's first half, where {error}"))
    })
}

day!(2019, 16, "Flawed Frequency Transmission", params: &[&PHASES]);
