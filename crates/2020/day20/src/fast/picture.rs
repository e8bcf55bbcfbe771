//! The joined picture, and the search for monsters in it.

use advent_grid::{Point, Symmetry};
use advent_kernels::simd::{self, *};

use super::tiles::{Placed, Tiles};
use crate::{MONSTER, MONSTER_HEIGHT, MONSTER_LENGTH, Sighting};

const BLOCK_WORDS: usize = 8;

/// Rows of bits end to end. A blank margin right and below holds any monster that overhangs.
pub struct Picture {
    words: Vec<u64>,
    /// The words in a row.
    stride: usize,
    side: usize,
}

impl Picture {
    fn blank(side: usize) -> Self {
        let stride = (side + MONSTER_LENGTH).div_ceil(64);
        Self { words: vec![0; (side + MONSTER_LENGTH) * stride + 2 * BLOCK_WORDS], stride, side }
    }

    /// Sets the bits of `cells` in row `y`, from column `x` on.
    #[inline(always)]
    fn mark(&mut self, x: usize, y: usize, cells: u64) {
        let (word, cells) = (y * self.stride + x / 64, u128::from(cells) << (x % 64));
        self.words[word] |= cells as u64;
        self.words[word + 1] |= (cells >> 64) as u64;
    }

    /// The tiles as they lie, without their borders.
    pub fn join(tiles: &Tiles, arrangement: &[Placed], across: usize) -> Self {
        dispatch!(simd::level(), simd => Self::draw(simd, tiles, arrangement, across))
    }

    #[inline(always)]
    fn draw<S: Simd>(simd: S, tiles: &Tiles, arrangement: &[Placed], across: usize) -> Self {
        let inner = tiles.side - 2;
        let mut picture = Self::blank(across * inner);
        for (down, row) in arrangement.chunks(across).enumerate() {
            for (along, &placed) in row.iter().enumerate() {
                for y in 0..inner {
                    let cells = tiles.row(simd, placed, y + 1) >> 1 & ((1 << inner) - 1);
                    picture.mark(along * inner, down * inner + y, cells);
                }
            }
        }
        picture
    }

    /// The places in a block from which all `cells`, as words down and bits right, are marked.
    #[inline(always)]
    fn marked_at<S: Simd>(&self, simd: S, block: usize, cells: &[(usize, u32)]) -> u64x8<S> {
        let mut places = u64x8::splat(simd, u64::MAX);
        for &(down, right) in cells {
            let words = &self.words[block.wrapping_add(down)..][..=BLOCK_WORDS];
            let low = u64x8::from_slice(simd, &words[..BLOCK_WORDS]);
            let high = u64x8::from_slice(simd, &words[1..]);
            places &= (low >> right) | ((high << 1) << (63 - right));
        }
        places
    }

    /// What shows each of the eight ways.
    pub fn sightings(&self) -> Vec<Sighting> {
        dispatch!(simd::level(), simd => self.search(simd))
    }

    #[inline(always)]
    fn search<S: Simd>(&self, simd: S) -> Vec<Sighting> {
        let marked = count_ones(&self.words);
        let mut sightings = Vec::with_capacity(Symmetry::ALL.len());
        for symmetry in Symmetry::ALL {
            let cells = MONSTER.map(|(x, y)| {
                let cell = symmetry.apply(Point::new(x, y), MONSTER_LENGTH, MONSTER_HEIGHT);
                (cell.y as usize * self.stride, cell.x as u32)
            });
            // Monsters may overlap, so their cells are marked and not just counted.
            let (mut monsters, mut covered) = (0, Vec::new());
            for block in (0..self.side * self.stride).step_by(BLOCK_WORDS) {
                // Half a monster is rare already.
                let (tail, head) = cells.split_at(MONSTER.len() / 2);
                let mut found = self.marked_at(simd, block, head);
                if found.simd_eq(0).all_true() {
                    continue;
                }
                found &= self.marked_at(simd, block, tail);
                if found.simd_eq(0).all_true() {
                    continue;
                }
                monsters += count_ones(found.as_slice());
                covered.resize(self.words.len(), 0);
                for (down, right) in cells {
                    for (word, bits) in [(0, found << right), (1, (found >> 1) >> (63 - right))] {
                        let words = &mut covered[block + down + word..][..BLOCK_WORDS];
                        (u64x8::from_slice(simd, words) | bits).store_slice(words);
                    }
                }
            }
            sightings.push(Sighting { monsters, roughness: marked - count_ones(&covered) });
        }
        sightings
    }
}

#[inline(always)]
fn count_ones(words: &[u64]) -> u64 {
    words.iter().fold(0, |count, word| count.wrapping_add(word.count_ones().into()))
}
