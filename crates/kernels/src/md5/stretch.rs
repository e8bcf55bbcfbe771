//! Key stretching: hashing a digest's own hexadecimal text, again and again.

use std::ops::Range;

use super::in_order::{self, Finds};
use super::lanes::{Blocks, LANES, State, digest_in, digests, in_every_lane, set_lane};
use super::message::{Message, START};
use crate::simd::{self, *};

const HEX_DIGITS: usize = 32;
/// A thread takes at least this many hashes at a time, so that the threads seldom meet.
const LEAST_WORK: u64 = 1000;

/// Hashes `salt` followed by each number in decimal, and then `rehashes` times the last digest in
/// lower-case hexadecimal. They go to `visit`, lowest number first, until it gives a result.
///
/// ```
/// use advent_kernels::md5::{Message, find_stretched};
///
/// let once = Message::new("ivy7").digest();
/// let twice = find_stretched(&Message::new("ivy"), 1, 7..8, |_, digest| Some(digest));
/// assert_eq!(twice, Some(Message::new(format!("{once:032x}")).digest()));
/// ```
pub fn find_stretched<R: Send>(
    salt: &Message,
    rehashes: u32,
    numbers: Range<u64>,
    visit: impl FnMut(u64, u128) -> Option<R> + Send,
) -> Option<R> {
    let size = LEAST_WORK.div_ceil(u64::from(rehashes) + 1).next_multiple_of(LANES as u64);
    let search = |batch| {
        let start = numbers.start + batch * size;
        stretched(salt, rehashes, start..start.saturating_add(size).min(numbers.end))
    };
    in_order::find_map(0..numbers.end.saturating_sub(numbers.start).div_ceil(size), search, visit)
}

fn stretched(salt: &Message, rehashes: u32, numbers: Range<u64>) -> Finds {
    let messages: Vec<_> = numbers.clone().map(|number| salt.then(number.to_string())).collect();
    let mut digests = digests(&messages);
    for batch in digests.chunks_mut(LANES).filter(|_| rehashes > 0) {
        rehash(batch, rehashes);
    }
    numbers.zip(digests).collect()
}

fn rehash(digests: &mut [u128], times: u32) {
    let (level, start) = (simd::level(), in_every_lane(START));
    let mut state = start;
    for (lane, digest) in digests.iter().enumerate() {
        let words = [96, 64, 32, 0].map(|place| ((digest >> place) as u32).swap_bytes());
        set_lane(&mut state, lane, &words);
    }
    let (padding, _) = Message::new("").last_blocks(HEX_DIGITS);
    let mut blocks = Blocks::new(padding, |word| word < HEX_DIGITS / 4);
    dispatch!(level, simd => for _ in 0..times {
        write_hex(simd, &state, &mut blocks);
        blocks.compress(level, &start, &mut state);
    });
    for (lane, digest) in digests.iter_mut().enumerate() {
        *digest = digest_in(&state, lane);
    }
}

/// Each word of the state becomes two words of text, without leaving its lane.
#[inline(always)]
fn write_hex<S: Simd>(simd: S, state: &State, blocks: &mut Blocks) {
    let digits = u8x64::from_fn(simd, |byte| b"0123456789abcdef"[byte % 16]);
    let low_bytes_twice = u8x64::from_fn(simd, |byte| (byte % 16 / 4 * 4 + byte % 4 / 2) as u8);
    for (row, texts) in state.iter().zip(blocks.words.as_chunks_mut::<2>().0) {
        for (text, doubling) in texts.iter_mut().zip([low_bytes_twice, low_bytes_twice + 2]) {
            let vectors = row.0.as_chunks::<16>().0;
            for (words, text) in vectors.iter().zip(text.0.as_chunks_mut::<16>().0) {
                let bytes = u32x16::from_slice(simd, words).to_bytes();
                let doubled = u16x32::from_bytes(bytes.swizzle_dyn_within_blocks(doubling));
                let nibbles = (doubled >> 12 | doubled & 0x0f00).to_bytes();
                u32x16::from_bytes(digits.swizzle_dyn_within_blocks(nibbles)).store_slice(text);
            }
        }
    }
}
