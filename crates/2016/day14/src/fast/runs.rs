//! Runs of equal digits in a digest, found for all 32 places at once.

use advent_algo::ones;

const LOWEST_BITS: u128 = u128::MAX / 0xf;

/// The digit at each place where `LENGTH` equal ones start, from the left.
pub fn of<const LENGTH: u32>(digest: u128) -> impl Iterator<Item = usize> {
    let changes = digest ^ digest << 4;
    let changes = changes | changes >> 1;
    // The last digit has no next one to be equal to.
    let same_as_next = !(changes | changes >> 2) & LOWEST_BITS << 4;
    let starts =
        (0..LENGTH - 1).fold(u128::MAX, |starts, digit| starts & same_as_next << (4 * digit));
    ones(starts.reverse_bits()).map(move |from_left| (digest >> (127 - from_left)) as usize % 16)
}
