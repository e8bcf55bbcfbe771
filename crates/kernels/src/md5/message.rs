//! MD5 as RFC 1321 gives it, one message at a time.

use std::array;

pub const BLOCK: usize = 64;
pub const START: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// The rotations that each round of 16 steps cycles through.
pub const ROTATIONS: [[u32; 4]; 4] =
    [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// What each step adds: 2³² × |sin n|, for n from 1.
#[rustfmt::skip]
pub const SINES: [u32; 64] = [
    0xd76a_a478, 0xe8c7_b756, 0x2420_70db, 0xc1bd_ceee,
    0xf57c_0faf, 0x4787_c62a, 0xa830_4613, 0xfd46_9501,
    0x6980_98d8, 0x8b44_f7af, 0xffff_5bb1, 0x895c_d7be,
    0x6b90_1122, 0xfd98_7193, 0xa679_438e, 0x49b4_0821,
    0xf61e_2562, 0xc040_b340, 0x265e_5a51, 0xe9b6_c7aa,
    0xd62f_105d, 0x0244_1453, 0xd8a1_e681, 0xe7d3_fbc8,
    0x21e1_cde6, 0xc337_07d6, 0xf4d5_0d87, 0x455a_14ed,
    0xa9e3_e905, 0xfcef_a3f8, 0x676f_02d9, 0x8d2a_4c8a,
    0xfffa_3942, 0x8771_f681, 0x6d9d_6122, 0xfde5_380c,
    0xa4be_ea44, 0x4bde_cfa9, 0xf6bb_4b60, 0xbebf_bc70,
    0x289b_7ec6, 0xeaa1_27fa, 0xd4ef_3085, 0x0488_1d05,
    0xd9d4_d039, 0xe6db_99e5, 0x1fa2_7cf8, 0xc4ac_5665,
    0xf429_2244, 0x432a_ff97, 0xab94_23a7, 0xfc93_a039,
    0x655b_59c3, 0x8f0c_cc92, 0xffef_f47d, 0x8584_5dd1,
    0x6fa8_7e4f, 0xfe2c_e6e0, 0xa301_4314, 0x4e08_11a1,
    0xf753_7e82, 0xbd3a_f235, 0x2ad7_d2bb, 0xeb86_d391,
];

/// The word of the block that a step adds.
#[inline(always)]
pub fn word_of(step: usize) -> usize {
    [step, 5 * step + 1, 3 * step + 5, 7 * step][step / 16] % 16
}

/// A message that can be added to. Its whole blocks are hashed as they fill, so a copy is small
/// and costs one or two blocks to finish, however long the message is.
#[derive(Clone, Debug)]
pub struct Message {
    pub(super) state: [u32; 4],
    /// The bytes since the last whole block, and then zeros.
    rest: [u8; BLOCK],
    length: u64,
}

impl Message {
    /// A message that begins with these bytes.
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self { state: START, rest: [0; BLOCK], length: 0 }.then(bytes)
    }

    /// A copy with more bytes at its end.
    #[inline]
    pub fn then(&self, bytes: impl AsRef<[u8]>) -> Self {
        let mut longer = self.clone();
        for &byte in bytes.as_ref() {
            longer.rest[longer.filled()] = byte;
            longer.length += 1;
            if longer.filled() == 0 {
                longer.state = compress(longer.state, &words(&longer.rest));
                longer.rest = [0; BLOCK];
            }
        }
        longer
    }

    /// Its hash. For more than a few messages, [`digests`](super::digests) is faster.
    pub fn digest(&self) -> u128 {
        let (first, second) = self.last_blocks(0);
        let state = compress(self.state, &first);
        to_digest(second.map_or(state, |second| compress(state, &second)))
    }

    /// How many bytes there are since the last whole block.
    #[inline]
    pub(super) fn filled(&self) -> usize {
        self.length as usize % BLOCK
    }

    /// What is left to hash, padding included, if `gap` zero bytes (a few) end the message.
    #[inline(always)]
    pub(super) fn last_blocks(&self, gap: usize) -> ([u32; 16], Option<[u32; 16]>) {
        let (end, bits) = (self.filled() + gap, (self.length + gap as u64).wrapping_mul(8));
        let mut blocks = [words(&self.rest), [0; 16]];
        blocks.as_flattened_mut()[end / 4] |= 0x80 << (8 * (end % 4));
        let overflows = end + size_of_val(&bits) >= BLOCK;
        blocks[usize::from(overflows)][14..].copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
        (blocks[0], overflows.then_some(blocks[1]))
    }
}

#[inline(always)]
fn words(block: &[u8; BLOCK]) -> [u32; 16] {
    array::from_fn(|word| u32::from_le_bytes(block.as_chunks().0[word]))
}

pub fn to_digest(state: [u32; 4]) -> u128 {
    state.iter().fold(0, |digest, word| digest << 32 | u128::from(word.swap_bytes()))
}

fn compress(state: [u32; 4], block: &[u32; 16]) -> [u32; 4] {
    let after = (0..64).fold(state, |[a, b, c, d], step| {
        let mixed = [b & c | !b & d, d & b | !d & c, b ^ c ^ d, c ^ (b | !d)][step / 16];
        let sum = [SINES[step], block[word_of(step)], mixed].into_iter().fold(a, u32::wrapping_add);
        [d, sum.rotate_left(ROTATIONS[step / 16][step % 4]).wrapping_add(b), b, c]
    });
    array::from_fn(|word| state[word].wrapping_add(after[word]))
}
