//! A rectangle of bits that steps hundreds of cells an instruction.
//!
//! A [`BitGrid`] holds one yes-or-no fact about each cell, so an automaton with more states keeps
//! one grid for each. A [`BitRule`] says in `&`, `|`, `^` and `!` what becomes of a cell, and is
//! run on the widest vectors that the processor has.
//!
//! ```
//! use advent_automata::bit_grid::{Around, BitGrid, BitRule};
//! use nom::Parser;
//!
//! /// A tree catches fire from two burning neighbours, and a fire lasts one step.
//! struct Blaze;
//!
//! impl BitRule<2, 2> for Blaze {
//!     #[inline(always)]
//!     fn next<A: Around>(&self, [trees, fires]: [A; 2]) -> [A::Bits; 2] {
//!         let heat = fires.neighbours().at_least(2);
//!         [trees.here() & !heat, trees.here() & heat]
//!     }
//! }
//!
//! let mut forest = BitGrid::parser::<(), 2>("`T`, `*` or `.`", *b"T*", b'.');
//! let (_, [trees, fires]) = forest.parse("*TT.\n*TTT").unwrap();
//! let [trees, fires] = Blaze.step([&trees, &fires]);
//! assert_eq!(trees.to_string(), "..#.\n..##");
//! assert_eq!(fires.population(), 2);
//! ```

mod count;
mod frame;
mod sight;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod words;

use advent_grid::Point;
use advent_grid::simd::{self, dispatch};
pub use count::Count;
pub use step::{Around, BitRule};
pub use table::Table;
use words::{LANES, Words};

pub use crate::adders::Bits;

/// The columns in a strip.
const STRIP: usize = u64::BITS as usize;

/// The steps that one run may take, times the words in its grid: a second or two of work.
const WORK_LIMIT: u64 = 1 << 28;

/// What any step costs before it does a thing, in words.
const STEP_OVERHEAD: u64 = 256;

/// A rectangle of cells that are each on or off, with [`Point::ORIGIN`] at the top left.
///
/// ```
/// use advent_automata::bit_grid::BitGrid;
/// use advent_grid::Point;
///
/// let diagonal = BitGrid::from_fn(100, 3, |point| point.x == point.y);
/// assert!(diagonal.get(Point::new(2, 2)));
/// assert_eq!(diagonal.population(), 3);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BitGrid {
    width: usize,
    height: usize,
    /// Upright strips of 64 columns, a word a row, with the leftmost column in the lowest bit. A
    /// vector load then gets several rows, and the rows above and below are the same load moved by
    /// a word. Each strip has empty words before and after it, and an empty strip comes last, so
    /// that no step needs a test for an edge. Every bit that is not a cell is 0.
    words: Words,
}

impl BitGrid {
    /// A grid with `is_on(point)` at each point.
    pub fn from_fn(width: usize, height: usize, mut is_on: impl FnMut(Point) -> bool) -> Self {
        let mut grid = Self::empty(width, height);
        for y in 0..height {
            for x in 0..width {
                let bit = u64::from(is_on(Point::new(x as i64, y as i64)));
                grid.strip_mut(x / STRIP)[y] |= bit << (x % STRIP);
            }
        }
        grid
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether the cell at `point` is on. Everything outside the grid is off.
    #[inline]
    pub fn get(&self, point: Point) -> bool {
        let (x, y) = (point.x as usize, point.y as usize);
        let is_inside =
            (point.x as u64) < self.width as u64 && (point.y as u64) < self.height as u64;
        is_inside && self.strip(x / STRIP)[y] >> (x % STRIP) & 1 == 1
    }

    /// The number of cells that are on.
    pub fn population(&self) -> usize {
        let add = |sum: usize, word: &u64| sum.wrapping_add(word.count_ones() as usize);
        dispatch!(simd::level(), _ => self.words.iter().fold(0, add))
    }

    /// How many steps of a grid this size take a second or two: a limit for a run that may never
    /// end. It is about 2³⁴ divided by the number of cells, and at most 2²⁰.
    pub fn step_limit(&self) -> u64 {
        WORK_LIMIT / ((self.strips() * self.stride()) as u64 + STEP_OVERHEAD)
    }

    fn empty(width: usize, height: usize) -> Self {
        let mut grid = Self::scratch(width, height);
        grid.words.fill(0);
        grid
    }

    /// A grid for a caller that goes on to write all the `rows` of every strip.
    #[inline]
    fn scratch(width: usize, height: usize) -> Self {
        let stride = height.next_multiple_of(LANES) + LANES;
        let length = LANES + (width.div_ceil(STRIP) + 1) * stride;
        Self { width, height, words: Words::scratch(length, stride) }
    }

    #[inline(always)]
    fn has_shape_of(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
    }

    /// The number of strips, which is also the index of the empty one.
    #[inline(always)]
    fn strips(&self) -> usize {
        self.width.div_ceil(STRIP)
    }

    /// The height, rounded up to whole vectors.
    #[inline(always)]
    fn rows(&self) -> usize {
        self.height.wrapping_add(LANES - 1) & !(LANES - 1)
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.rows().wrapping_add(LANES)
    }

    /// Where in `words` a strip's top row is.
    #[inline(always)]
    fn start(&self, strip: usize) -> usize {
        strip.wrapping_mul(self.stride()).wrapping_add(LANES)
    }

    /// A strip's rows, and the empty words after them.
    #[inline(always)]
    fn strip(&self, strip: usize) -> &[u64] {
        &self.words[self.start(strip)..][..self.stride()]
    }

    #[inline(always)]
    fn strip_mut(&mut self, strip: usize) -> &mut [u64] {
        let (start, stride) = (self.start(strip), self.stride());
        &mut self.words[start..][..stride]
    }

    /// The bit that holds a strip's rightmost column.
    #[inline(always)]
    fn last_bit(&self, strip: usize) -> u32 {
        (self.width.wrapping_sub(strip.wrapping_mul(STRIP)).wrapping_sub(1)).min(STRIP - 1) as u32
    }

    /// The bits of a strip's words that are cells.
    #[inline(always)]
    fn columns(&self, strip: usize) -> u64 {
        u64::MAX >> (u64::BITS - 1 - self.last_bit(strip))
    }
}
