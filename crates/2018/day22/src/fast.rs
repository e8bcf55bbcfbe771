//! Everywhere that each tool can be by each minute, with a bit for each region.
//!
//! It spreads within an allowance of minutes over the straight way, and doubles that if the target
//! is not reached. Regions are held by diagonals, `x + y`, whose erosion levels do not depend on
//! each other. The columns are cut into strips of 64, so that a strip has a word for each diagonal.

use std::array::from_fn;
use std::ops::Range;

use advent_kernels::simd::{self, *};
use advent_puzzle::{Result, ensure};

use crate::{MODULUS, SWITCH, Scan, TORCH, X_FACTOR, Y_FACTOR};

const MOST_REGIONS: usize = 50_000_000;
const STRIP: usize = 64;
/// Words in a vector.
const LANES: usize = 8;

/// The part of the cave that a route can use if it takes at most `slack` minutes more than the
/// straight way. Sets have empty words all round.
struct Reach {
    scan: Scan,
    slack: usize,
    strips: usize,
    diagonals: usize,
}

impl Reach {
    fn stride(&self) -> usize {
        self.diagonals + 2 * LANES
    }

    fn word(&self, strip: usize, diagonal: usize) -> usize {
        (strip + 1) * self.stride() + diagonal + 1
    }

    fn empty_set(&self) -> Vec<u64> {
        vec![0; self.word(self.strips + 1, 0)]
    }

    /// Where each tool can be used.
    #[inline(always)]
    fn survey<S: Simd>(&self, simd: S) -> [Vec<u64>; 3] {
        let (depth, (x, y)) = (self.scan.depth % MODULUS, self.scan.target);
        let level = |index: u32| index.wrapping_add(depth) % MODULUS;
        let width = self.strips * STRIP;
        let (mut levels, mut earlier) = (vec![0; width], vec![0_u32; width]);
        let (mut usable, mut kinds) = (from_fn(|_| self.empty_set()), vec![0; width]);
        for diagonal in 0..self.diagonals {
            std::mem::swap(&mut levels, &mut earlier);
            for ((here, left), above) in levels[1..].iter_mut().zip(&earlier).zip(&earlier[1..]) {
                *here = level(left.wrapping_mul(*above));
            }
            levels[0] = level(diagonal as u32 % MODULUS * Y_FACTOR);
            if let Some(top) = levels.get_mut(diagonal) {
                *top = level(diagonal as u32 % MODULUS * X_FACTOR);
            }
            if diagonal == x + y {
                levels[x] = depth;
            }
            for (kind, &level) in kinds.iter_mut().zip(&levels) {
                *kind = (level as u16 % 3) as u8;
            }
            for (strip, kinds) in kinds.chunks_exact(STRIP).enumerate().take(diagonal / STRIP + 1) {
                let in_cave = u64::MAX >> (STRIP * strip + STRIP - 1).saturating_sub(diagonal);
                for (tool, usable) in (0_u8..).zip(&mut usable) {
                    let ruled_out = u8x64::from_slice(simd, kinds).simd_eq(tool).to_bitmask();
                    usable[self.word(strip, diagonal)] = in_cave & !ruled_out;
                }
            }
        }
        usable
    }

    /// The words of `strip` that can matter at `minute`, when no route is beyond `deepest`.
    fn band(&self, strip: usize, minute: usize, deepest: usize) -> Range<usize> {
        let detour = 2 * (strip * STRIP).saturating_sub(self.scan.target.0);
        let first = (minute + detour).saturating_sub(self.slack);
        self.word(strip, first)..self.word(strip, deepest + 1)
    }

    #[inline(always)]
    fn search<S: Simd>(&self, simd: S) -> Option<u32> {
        let ((x, y), stride, usable) = (self.scan.target, self.stride(), self.survey(simd));
        // A word outside the band goes stale, but what it holds has still been reached.
        let [mut now, mut next]: [[_; 3]; 2] = from_fn(|_| from_fn(|_| self.empty_set()));
        let mut lately: [_; SWITCH as usize] = from_fn(|_| self.empty_set());
        let (torch, mut deepest) = (TORCH as usize, 0);
        now[torch][self.word(0, 0)] = 1;
        lately[0][self.word(0, 0)] = 1;
        for minute in 1..=x + y + self.slack + 1 {
            if now[torch][self.word(x / STRIP, x + y)] >> (x % STRIP) & 1 == 1 {
                return Some(minute as u32 - 1);
            }
            let mut front = (0..self.strips).map(|strip| self.word(strip, deepest));
            let is_at_front = front.any(|word| now.iter().any(|set| set[word] != 0));
            deepest = (deepest + usize::from(is_at_front)).min(self.diagonals - 1);
            let with_any_tool = &mut lately[minute % SWITCH as usize];
            for strip in 0..self.strips {
                for word in self.band(strip, minute, deepest).step_by(LANES) {
                    let (switched, mut all) =
                        (load(simd, with_any_tool, word), u64x8::splat(simd, 0));
                    for ((now, next), usable) in now.iter().zip(&mut next).zip(&usable) {
                        let reached =
                            (spread(simd, now, word, stride) | switched) & load(simd, usable, word);
                        reached.store_slice(&mut next[word..word + LANES]);
                        all |= reached;
                    }
                    all.store_slice(&mut with_any_tool[word..word + LANES]);
                }
            }
            std::mem::swap(&mut now, &mut next);
        }
        None
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, set: &[u64], word: usize) -> u64x8<S> {
    u64x8::from_slice(simd, &set[word..][..LANES])
}

/// The regions in or next to `set`, from `word` on.
#[inline(always)]
fn spread<S: Simd>(simd: S, set: &[u64], word: usize, stride: usize) -> u64x8<S> {
    let (before, after) = (load(simd, set, word - 1), load(simd, set, word + 1));
    let from_left = before << 1 | load(simd, set, word - 1 - stride) >> 63;
    let from_right = after >> 1 | load(simd, set, word + 1 + stride) << 63;
    load(simd, set, word) | before | after | from_left | from_right
}

/// The fewest minutes, if they are at most `slack` more than the distance.
pub fn minutes_within(scan: Scan, slack: usize) -> Result<Option<u32>> {
    let (x, y) = scan.target;
    let (strips, diagonals) = ((x + slack / 2) / STRIP + 1, x + y + slack / 2 + 1);
    ensure!(strips * STRIP <= MOST_REGIONS / diagonals, "over {MOST_REGIONS} regions are needed");
    let reach = Reach { scan, slack, strips, diagonals };
    Ok(dispatch!(simd::level(), simd => reach.search(simd)))
}

pub fn minutes(scan: Scan) -> Result<u32> {
    // Most routes take about a third longer than the straight way.
    let mut slack = (scan.target.0 + scan.target.1) * 2 / 5 + 16;
    loop {
        if let Some(minutes) = minutes_within(scan, slack)? {
            return Ok(minutes);
        }
        slack *= 2;
    }
}
