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
mod layout;
mod life;
mod sight;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod words;

use advent_grid::Point;
use advent_kernels::simd::{self, dispatch};
pub use count::Count;
use layout::{LANES, Layout, STRIP};
pub use step::{Around, BitRule};
pub use table::Table;
use words::Words;

pub use crate::adders::Bits;

/// The steps that one run may take, times the cells in its grid.
const WORK_LIMIT: u64 = 1 << 34;

/// The steps that one run may take, however small its grid.
const MOST_STEPS: u64 = 1 << 20;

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
#[derive(PartialEq, Eq)]
pub struct BitGrid {
    layout: Layout,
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
        self.layout.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.layout.height
    }

    /// Whether the cell at `point` is on. Everything outside the grid is off.
    #[inline]
    pub fn get(&self, point: Point) -> bool {
        let (x, y) = (point.x as usize, point.y as usize);
        let is_inside = (point.x as u64) < self.layout.width as u64
            && (point.y as u64) < self.layout.height as u64;
        is_inside && self.strip(x / STRIP)[y] >> (x % STRIP) & 1 == 1
    }

    /// The number of cells that are on.
    pub fn population(&self) -> usize {
        let add = |sum: usize, word: &u64| sum.wrapping_add(word.count_ones() as usize);
        dispatch!(simd::level(), _ => self.words.iter().fold(0, add))
    }

    /// A limit for a run that may never end: 2³⁴ divided by the number of cells, and at most 2²⁰.
    /// That many steps take a second or two, or longer on a grid only a few cells across, which
    /// leaves most of each word unused.
    ///
    /// ```
    /// use advent_automata::bit_grid::BitGrid;
    ///
    /// let limit = |width, height| BitGrid::from_fn(width, height, |_| false).step_limit();
    /// assert_eq!([limit(256, 256), limit(1, 65_536), limit(65_536, 1)], [1 << 18; 3]);
    /// assert_eq!([limit(0, 0), limit(10, 10)], [1 << 20; 2]);
    /// ```
    pub fn step_limit(&self) -> u64 {
        let cells = self.width() as u64 * self.height() as u64;
        (WORK_LIMIT / cells.max(1)).min(MOST_STEPS)
    }

    fn empty(width: usize, height: usize) -> Self {
        let mut grid = Self::scratch(Layout { width, height });
        grid.words.fill(0);
        grid
    }

    /// A grid for a caller that goes on to write all the rows of every strip.
    #[inline(always)]
    fn scratch(layout: Layout) -> Self {
        Self { layout, words: Words::scratch(layout.length(), layout.stride()) }
    }

    #[inline(always)]
    fn strip(&self, strip: usize) -> &[u64] {
        &self.words[self.layout.start(strip)..][..self.layout.rows()]
    }

    #[inline(always)]
    fn strip_mut(&mut self, strip: usize) -> &mut [u64] {
        &mut self.words[self.layout.start(strip)..][..self.layout.rows()]
    }
}

impl Clone for BitGrid {
    fn clone(&self) -> Self {
        let mut copy = Self::scratch(self.layout);
        copy.words.copy_from_slice(&self.words);
        copy
    }
}
