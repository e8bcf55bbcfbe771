//! Conway's Life on a small grid, for many steps in a row.
//!
//! A [`BitRule`](super::BitRule) reads every neighbour afresh and makes a grid for each step. Here
//! two grids take turns, and each row's sideways sums serve the rows above and below it too.

use std::mem;

use advent_grid::Point;
use advent_kernels::simd::{self, Simd, SimdBase, dispatch, u64x8};

use super::{BitGrid, LANES, STRIP};
use crate::adders::{sum2, sum3};

impl BitGrid {
    /// This grid after `steps` of Conway's Life, with the `stuck` cells on throughout and
    /// everything outside it off.
    ///
    /// ```
    /// use advent_automata::bit_grid::BitGrid;
    ///
    /// let blinker = BitGrid::from_fn(3, 3, |point| point.y == 1);
    /// assert_eq!(blinker.after_life(5, &[]).to_string(), ".#.\n.#.\n.#.");
    /// ```
    ///
    /// # Panics
    /// If a stuck cell is outside the grid.
    pub fn after_life(&self, steps: u64, stuck: &[Point]) -> Self {
        let mut grid = self.clone();
        let [mut spare, mut inside, mut always] =
            [(); 3].map(|()| Self::empty(self.width(), self.height()));
        for strip in 0..self.layout.strips() {
            inside.strip_mut(strip)[..self.height()].fill(self.layout.columns(strip));
        }
        for &cell in stuck {
            assert!(inside.get(cell), "{cell:?} is off the grid");
            let (x, y) = (cell.x as usize, cell.y as usize);
            for layer in [&mut grid, &mut always] {
                layer.strip_mut(x / STRIP)[y] |= 1 << (x % STRIP);
            }
        }
        dispatch!(simd::level(), simd => for _ in 0..steps {
            step(simd, [&grid, &inside, &always], &mut spare);
            mem::swap(&mut grid, &mut spare);
        });
        grid
    }
}

#[inline(always)]
fn step<S: Simd>(simd: S, [from, inside, always]: [&BitGrid; 3], to: &mut BitGrid) {
    /// A strip, a vector of rows at a time. The last is the empty one below the grid.
    #[inline(always)]
    fn vectors(grid: &BitGrid, strip: usize, count: usize) -> &[[u64; LANES]] {
        &grid.words[grid.layout.start(strip)..].as_chunks().0[..=count]
    }
    let count = from.layout.rows() / LANES;
    for strip in 0..from.layout.strips() {
        let left = vectors(from, strip.checked_sub(1).unwrap_or(from.layout.strips()), count);
        let (middle, right) = (vectors(from, strip, count), vectors(from, strip + 1, count));
        let (inside, always) = (vectors(inside, strip, count), vectors(always, strip, count));
        let target = &mut to.strip_mut(strip).as_chunks_mut::<LANES>().0[..count];

        let none = u64x8::splat(simd, 0);
        let (mut previous, mut rows) = ((none, none), Rows::new(simd, [left, middle, right], 0));
        for (at, target) in target.iter_mut().enumerate() {
            let following = Rows::new(simd, [left, middle, right], at + 1);
            let next = rows.next(previous, following.threes) & u64x8::load_array(simd, inside[at]);
            (next | u64x8::load_array(simd, always[at])).store_array(target);
            (previous, rows) = (rows.threes, following);
        }
    }
}

/// The ones and twos digits of a count.
type Sum<S> = (u64x8<S>, u64x8<S>);

/// Eight rows of a strip, with their sideways sums.
struct Rows<S: Simd> {
    alive: u64x8<S>,
    /// Each cell's left and right neighbours.
    twos: Sum<S>,
    /// Those and the cell itself.
    threes: Sum<S>,
}

impl<S: Simd> Rows<S> {
    #[inline(always)]
    fn new(simd: S, [left, middle, right]: [&[[u64; LANES]]; 3], at: usize) -> Self {
        let alive = u64x8::load_array(simd, middle[at]);
        let west = alive << 1 | u64x8::load_array(simd, left[at]) >> 63;
        let east = alive >> 1 | u64x8::load_array(simd, right[at]) << 63;
        Self { alive, twos: sum2(west, east), threes: sum3(west, east, alive) }
    }

    /// The next generation, given the `threes` of the rows before and after these.
    #[inline(always)]
    fn next(&self, before: Sum<S>, after: Sum<S>) -> u64x8<S> {
        let above = (before.0.slide::<7>(self.threes.0), before.1.slide::<7>(self.threes.1));
        let below = (self.threes.0.slide::<1>(after.0), self.threes.1.slide::<1>(after.1));
        let (ones, carry) = sum3(above.0, below.0, self.twos.0);
        let (pairs, quads) = sum3(above.1, below.1, self.twos.1);
        (ones | self.alive) & (pairs ^ carry) & !quads
    }
}
