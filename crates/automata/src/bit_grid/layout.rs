//! Where each cell of a grid is kept.
//!
//! A grid is cut into upright strips of 64 columns, a word a row, with the leftmost column in the
//! lowest bit. A vector load then gets several rows, and the rows above and below are the same load
//! moved by a word. Each strip has empty words before and after it, and an empty strip comes last,
//! so that no step needs a test for an edge. Every bit that is not a cell is 0.

/// The columns in a strip.
pub const STRIP: usize = u64::BITS as usize;

/// The words in a cache line, and in the widest vector.
pub const LANES: usize = 8;

/// A grid's size. Offsets into a grid that exists cannot overflow, and are not checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub width: usize,
    pub height: usize,
}

impl Layout {
    /// The words in the whole grid.
    #[inline(always)]
    pub fn length(self) -> usize {
        LANES + (self.strips() + 1) * (self.height.next_multiple_of(LANES) + LANES)
    }

    /// The number of strips, which is also the index of the empty one.
    #[inline(always)]
    pub fn strips(self) -> usize {
        self.width.div_ceil(STRIP)
    }

    /// The height, rounded up to whole vectors.
    #[inline(always)]
    pub fn rows(self) -> usize {
        self.height.wrapping_add(LANES - 1) & !(LANES - 1)
    }

    /// The words from one strip to the next.
    #[inline(always)]
    pub fn stride(self) -> usize {
        self.rows().wrapping_add(LANES)
    }

    /// The offset of a strip's top row.
    #[inline(always)]
    pub fn start(self, strip: usize) -> usize {
        strip.wrapping_mul(self.stride()).wrapping_add(LANES)
    }

    /// The bit that holds a strip's rightmost column.
    #[inline(always)]
    pub fn last_bit(self, strip: usize) -> u32 {
        self.width.wrapping_sub(strip.wrapping_mul(STRIP)).wrapping_sub(1).min(STRIP - 1) as u32
    }

    /// The bits of a strip's words that are cells.
    #[inline(always)]
    pub fn columns(self, strip: usize) -> u64 {
        u64::MAX >> (u64::BITS - 1 - self.last_bit(strip))
    }

    /// Clears what a vector wrote below a strip's bottom row.
    #[inline(always)]
    pub fn trim(self, words: &mut [u64], strip: usize) {
        words[self.start(strip).wrapping_add(self.height)..][..LANES].fill(0);
    }
}
