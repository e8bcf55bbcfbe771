//! The rounds of MD5, with a different message in each lane.
//!
//! Each step waits for the one before, so several vectors take turns to keep the processor busy.

use std::array;

use super::message::{Message, ROTATIONS, SINES, to_digest, word_of};
use crate::simd::{self, Level, Simd, SimdBase, dispatch};

/// The states of this many vectors fill 24 of the 32 registers of AVX-512.
const VECTORS: usize = 6;
/// The narrower sets have 16 registers, and the states of this many fill 12.
const NARROW_VECTORS: usize = 3;
pub const LANES: usize = 16 * VECTORS;

/// One word of every lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u32; LANES]);

pub type State = [Row; 4];

pub fn in_every_lane(state: [u32; 4]) -> State {
    state.map(|word| Row([word; LANES]))
}

pub fn digest_in(state: &State, lane: usize) -> u128 {
    to_digest(array::from_fn(|word| state[word].0[lane]))
}

/// A block for each lane. What they share is added to the steps' constants.
pub struct Blocks {
    constants: [u32; 64],
    /// A bit for each step whose word differs between the lanes.
    varying_steps: u64,
    /// What each lane adds to the shared words. It must be 0 but in the varying ones.
    pub words: [Row; 16],
    /// Skips the last three steps, which leave the first word of the state alone.
    pub first_word_only: bool,
}

impl Blocks {
    pub fn new(shared: [u32; 16], varies: impl Fn(usize) -> bool) -> Self {
        Self {
            constants: array::from_fn(|step| SINES[step].wrapping_add(shared[word_of(step)])),
            varying_steps: (0..64).map(|step| u64::from(varies(word_of(step))) << step).sum(),
            words: [Row([0; LANES]); 16],
            first_word_only: false,
        }
    }

    /// Takes each lane from one state to the next.
    #[inline(never)]
    pub fn compress(&self, level: Level, from: &State, to: &mut State) {
        dispatch!(level, simd => self.compress_with(simd, from, to));
    }

    #[inline(always)]
    fn compress_with<S: Simd>(&self, simd: S, from: &State, to: &mut State) {
        if VECTORS * S::u32s::LEN == LANES {
            self.compress_vectors::<S, VECTORS>(simd, 0, from, to);
        } else {
            for first in (0..LANES).step_by(NARROW_VECTORS * S::u32s::LEN) {
                self.compress_vectors::<S, NARROW_VECTORS>(simd, first, from, to);
            }
        }
    }

    #[inline(always)]
    fn compress_vectors<S: Simd, const N: usize>(
        &self,
        simd: S,
        first: usize,
        from: &State,
        to: &mut State,
    ) {
        let mut state = [[S::u32s::splat(simd, 0); N]; 4];
        for (word, row) in state.iter_mut().zip(from) {
            add_row(simd, word, row, first);
        }
        self.round::<S, N, 0>(simd, first, &mut state);
        self.round::<S, N, 1>(simd, first, &mut state);
        self.round::<S, N, 2>(simd, first, &mut state);
        self.round::<S, N, 3>(simd, first, &mut state);
        for ((word, from), to) in state.iter_mut().zip(from).zip(to) {
            add_row(simd, word, from, first);
            for (vector, lanes) in word.iter().zip(to.0[first..].chunks_exact_mut(S::u32s::LEN)) {
                vector.store_slice(lanes);
            }
        }
    }

    #[inline(always)]
    fn round<S: Simd, const N: usize, const ROUND: usize>(
        &self,
        simd: S,
        first: usize,
        [a, b, c, d]: &mut [[S::u32s; N]; 4],
    ) {
        for four in 0..4 {
            let step = 16 * ROUND + 4 * four;
            self.step::<S, N, ROUND, 0>(simd, first, step, a, [b, c, d]);
            if step == 60 && self.first_word_only {
                break;
            }
            self.step::<S, N, ROUND, 1>(simd, first, step + 1, d, [a, b, c]);
            self.step::<S, N, ROUND, 2>(simd, first, step + 2, c, [d, a, b]);
            self.step::<S, N, ROUND, 3>(simd, first, step + 3, b, [c, d, a]);
        }
    }

    #[inline(always)]
    fn step<S: Simd, const N: usize, const ROUND: usize, const TURN: usize>(
        &self,
        simd: S,
        first: usize,
        step: usize,
        sums: &mut [S::u32s; N],
        others: [&[S::u32s; N]; 3],
    ) {
        for sum in &mut *sums {
            *sum += self.constants[step];
        }
        // With the widest vectors a branch spills registers, which costs more than adding zeros.
        if N == VECTORS || self.varying_steps >> step & 1 == 1 {
            add_row(simd, sums, &self.words[word_of(step)], first);
        }
        let rotation = ROTATIONS[ROUND][TURN];
        for (vector, sum) in sums.iter_mut().enumerate() {
            let (b, c, d) = (others[0][vector], others[1][vector], others[2][vector]);
            *sum += match ROUND {
                0 => (c ^ d) & b ^ d,
                1 => (b ^ c) & d ^ c,
                2 => c ^ d ^ b,
                _ => c ^ (b | !d),
            };
            *sum = (*sum << rotation | *sum >> (32 - rotation)) + b;
        }
    }
}

#[inline(always)]
fn add_row<S: Simd, const N: usize>(simd: S, sums: &mut [S::u32s; N], row: &Row, first: usize) {
    for (vector, sum) in sums.iter_mut().enumerate() {
        *sum += S::u32s::from_slice(simd, &row.0[first + vector * S::u32s::LEN..][..S::u32s::LEN]);
    }
}

/// The digest of each message, on this thread. Their lengths may differ.
pub fn digests(messages: &[Message]) -> Vec<u128> {
    let level = simd::level();
    let mut blocks = [(); 2].map(|()| Blocks::new([0; 16], |_| true));
    let [before, between, after] = &mut [in_every_lane([0; 4]); 3];
    let mut digests = Vec::with_capacity(messages.len());
    for batch in messages.chunks(LANES) {
        let mut has_second = [false; LANES];
        for (lane, message) in batch.iter().enumerate() {
            let (first, second) = message.last_blocks(0);
            set_lane(before, lane, &message.state);
            set_lane(&mut blocks[0].words, lane, &first);
            if let Some(second) = second {
                set_lane(&mut blocks[1].words, lane, &second);
                has_second[lane] = true;
            }
        }
        blocks[0].compress(level, before, between);
        if has_second.contains(&true) {
            blocks[1].compress(level, between, after);
        }
        let digest = |lane| digest_in(if has_second[lane] { after } else { between }, lane);
        digests.extend((0..batch.len()).map(digest));
    }
    digests
}

#[inline(always)]
pub fn set_lane<const N: usize>(rows: &mut [Row; N], lane: usize, words: &[u32; N]) {
    for (row, &word) in rows.iter_mut().zip(words) {
        row.0[lane] = word;
    }
}
