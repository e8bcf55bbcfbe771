//! Part 2's walk, eight settled offsets at a time. Every offset ends up flipping between 2 and 3,
//! and nearly all the steps are runs forward over such offsets.
//!
//! A block whose offsets are all 2 or 3 stays so, and is kept as a byte with a bit for each 3. A
//! run from one block enters the next at one of its first three places. One word holds all three
//! crossings of a block, so a crossing waits for the last only to shift that word.

use advent_kernels::simd::{self, dispatch};

use crate::towards_three;

const BLOCK: usize = 8;

/// The width of a crossing. Its first byte is this times the place where it enters the next block,
/// its second is the block that it leaves behind, and above that are its steps.
const CROSSING_BITS: u64 = 21;

const fn crossing(mut block: u64, mut place: u64) -> u64 {
    let mut steps = 0;
    while place < BLOCK as u64 {
        (block, place) = (block ^ 1 << place, place + 2 + (block >> place & 1));
        steps += 1;
    }
    ((place - BLOCK as u64) * CROSSING_BITS) | block << 8 | steps << 16
}

/// For each block, its crossings from places 0 to 2, 3 to 5, and 6 and 7.
static CROSSINGS: [[u64; 256]; 3] = {
    let mut table = [[0; 256]; 3];
    let mut index = 0;
    while index < 256 * BLOCK {
        let (block, place) = (index / BLOCK, index % BLOCK);
        let shift = place as u64 % 3 * CROSSING_BITS;
        table[place / 3][block] |= crossing(block as u64, place as u64) << shift;
        index += 1;
    }
    table
};

/// Runs from `place` in the first of `blocks` to beyond the last. Gives how far beyond, and the
/// steps.
#[inline(always)]
fn run(blocks: &mut [u8], place: usize) -> (usize, u32) {
    let (mut crossing, mut steps) = (place as u64 % 3 * CROSSING_BITS, 0_u32);
    let mut cross = |block: &mut u8, table: &[u64; 256]| {
        crossing = table[usize::from(*block)].wrapping_shr(crossing as u32);
        *block = (crossing >> 8) as u8;
        steps = steps.wrapping_add(crossing as u32 >> 16 & 7);
    };
    cross(&mut blocks[0], &CROSSINGS[place / 3]);
    for block in &mut blocks[1..] {
        cross(block, &CROSSINGS[0]);
    }
    // Of 0, 21 and 42, these bits make 0, 1 and 2.
    (crossing as usize >> 4 & 3, steps)
}

struct Maze {
    /// Out of date where a block has settled.
    offsets: Vec<i32>,
    blocks: Vec<u8>,
    /// For each block, the first from it on that has not settled.
    run_ends: Vec<usize>,
}

impl Maze {
    #[cold]
    fn settle_if_ready(&mut self, block: usize) {
        let Some(offsets) = self.offsets[block * BLOCK..].first_chunk::<BLOCK>() else { return };
        if offsets.iter().all(|offset| matches!(offset, 2 | 3)) {
            self.blocks[block] =
                offsets.iter().rfold(0, |bits, &offset| bits << 1 | offset as u8 & 1);
            let new_end = self.run_ends[block + 1];
            let run = self.run_ends[..=block].iter_mut().rev().take_while(|end| **end == block);
            run.for_each(|end| *end = new_end);
        }
    }

    #[inline(always)]
    fn walk(&mut self, most_steps: u32) -> Option<u32> {
        let (mut place, mut steps) = (0, 0);
        while place < self.offsets.len() && steps <= most_steps {
            let block = place / BLOCK;
            let end = self.run_ends[block];
            if block < end {
                let (beyond, taken) = run(&mut self.blocks[block..end], place % BLOCK);
                (place, steps) = (end * BLOCK + beyond, steps + taken);
            } else {
                let offset = self.offsets[place];
                self.offsets[place] = towards_three(offset);
                if offset == 1 || offset == 4 {
                    self.settle_if_ready(block);
                }
                (place, steps) = (place.wrapping_add_signed(offset as isize), steps + 1);
            }
        }
        (steps <= most_steps).then_some(steps)
    }
}

pub fn steps_to_leave(offsets: &[i32], most_steps: u32) -> Option<u32> {
    let blocks = offsets.len() / BLOCK;
    let mut maze = Maze {
        offsets: offsets.to_vec(),
        blocks: vec![0; blocks],
        run_ends: (0..=blocks).collect(),
    };
    (0..blocks).rev().for_each(|block| maze.settle_if_ready(block));
    // No vectors are used, but the newer instruction sets also shift in fewer steps.
    dispatch!(simd::level(), _simd => maze.walk(most_steps))
}
