//! Scans of a text that take eight characters at a time, in one word.

use advent_algo::ones;

const LANES: usize = 8;
const HIGH_BITS: u64 = u64::from_ne_bytes([0x80; LANES]);

/// How many lower-case letters `text` starts with.
#[inline]
pub fn leading_letters(text: &[u8]) -> usize {
    let (words, tail) = text.as_chunks::<LANES>();
    for (index, &bytes) in words.iter().enumerate() {
        let word = u64::from_le_bytes(bytes);
        let at_least = |byte| (word | HIGH_BITS) - u64::from_ne_bytes([byte; LANES]);
        let others = (word | !at_least(b'a') | at_least(b'z' + 1)) & HIGH_BITS;
        if others != 0 {
            return LANES * index + others.trailing_zeros() as usize / 8;
        }
    }
    LANES * words.len() + tail.iter().take_while(|byte| byte.is_ascii_lowercase()).count()
}

/// Visits each place in ASCII `text` where 3 or 4 characters are a palindrome, in order, and the
/// last few places whatever they hold.
#[inline]
pub fn for_each_mirror<const N: usize>(text: &[u8], mut visit: impl FnMut(usize)) {
    let mut start = 0;
    while let Some(stretch) = text.get(start..start + LANES + N - 1) {
        let word = |offset: usize| {
            stretch[offset..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
        };
        let differences = word(0) ^ word(N - 1) | word(1) ^ word(N - 2);
        // Only a byte of 0 does not borrow from its high bit.
        for bit in ones((HIGH_BITS - differences) & HIGH_BITS) {
            visit(start + bit / 8);
        }
        start += LANES;
    }
    (start..text.len().saturating_sub(N - 1)).for_each(visit);
}
