//! Running a bitwise rule over whole grids.

use std::array;
use std::marker::PhantomData;
use std::ops::{Shl, Shr};

use advent_kernels::simd::{self, Simd, SimdInt, dispatch};

use super::{BitGrid, Bits, Count, Layout};

/// How far a rule can see.
const REACH: usize = 2;

/// What a rule sees of one grid: some of its cells, a bit each, and what lies around them.
pub trait Around: Copy {
    /// A bit for each of the cells.
    type Bits: Bits;

    /// For each cell, the one that is `dx` to the right and `dy` down.
    ///
    /// # Panics
    /// If that is more than 2 away on either axis, or more than 1 for a rule that wraps.
    fn at(self, dx: i32, dy: i32) -> Self::Bits;

    /// The cells themselves.
    #[inline(always)]
    fn here(self) -> Self::Bits {
        self.at(0, 0)
    }

    /// How many of each cell's eight neighbours are on.
    #[inline(always)]
    fn neighbours(self) -> Count<Self::Bits> {
        Count::of([
            self.at(-1, -1),
            self.at(0, -1),
            self.at(1, -1),
            self.at(-1, 0),
            self.at(1, 0),
            self.at(-1, 1),
            self.at(0, 1),
            self.at(1, 1),
        ])
    }
}

/// A rule that makes `OUT` grids from `IN` grids of one size. The [module](super) has an example.
pub trait BitRule<const IN: usize, const OUT: usize> {
    /// Whether opposite edges are joined. If not, everything outside the grids is off.
    const WRAPS: bool = false;

    /// What becomes of some cells. Mark it, and whatever it calls, `#[inline(always)]`: only then
    /// is it compiled for the processor's vectors.
    fn next<A: Around>(&self, cells: [A; IN]) -> [A::Bits; OUT];

    /// Applies the rule to every cell at once.
    ///
    /// # Panics
    /// If the grids differ in size.
    fn step(&self, grids: [&BitGrid; IN]) -> [BitGrid; OUT] {
        let layout = grids[0].layout;
        assert!(grids.iter().all(|grid| grid.layout == layout), "the grids differ in size");
        let mut next = array::from_fn(|_| BitGrid::scratch(layout));
        dispatch!(simd::level(), simd => step_strips(simd, self, grids, &mut next));
        next
    }
}

#[inline(always)]
fn step_strips<S: Simd, R: BitRule<IN, OUT> + ?Sized, const IN: usize, const OUT: usize>(
    simd: S,
    rule: &R,
    from: [&BitGrid; IN],
    to: &mut [BitGrid; OUT],
) {
    let layout = from[0].layout;
    let from = from.map(|grid| &grid.words[..layout.length()]);
    let to = &mut to.each_mut().map(|grid| &mut grid.words[..layout.length()]);
    for strip in 0..layout.strips() {
        let sides = Sides::new(layout, strip, R::WRAPS);
        step_strip(
            simd,
            sides,
            from,
            to,
            #[inline(always)]
            |cells: [Rows<S, S::u64s>; IN]| rule.next(cells),
        );
        if R::WRAPS && layout.height > 0 {
            // The vectors saw nothing beyond the top and bottom rows, so those are done again.
            for row in [0, layout.height - 1] {
                let words = rule.next(array::from_fn(|k| Seam { words: from[k], sides, row }));
                for (target, word) in to.iter_mut().zip(words) {
                    target[layout.start(strip).wrapping_add(row)] = word & layout.columns(strip);
                }
            }
        }
    }
}

/// Fills one strip of each of `to`, a vector of rows at a time.
#[inline(always)]
pub(super) fn step_strip<'a, S, V, const IN: usize, const OUT: usize>(
    simd: S,
    sides: Sides,
    from: [&'a [u64]; IN],
    to: &mut [&mut [u64]; OUT],
    next: impl Fn([Rows<'a, S, V>; IN]) -> [V; OUT],
) where
    S: Simd,
    V: SimdInt<S, Element = u64>,
{
    let (layout, strip) = (sides.layout, sides.strips[1]);
    let (rows, columns) = (layout.rows(), layout.columns(strip));
    // With one length for every slice, the loop's own test is the only bounds check.
    let length = rows.wrapping_add(2 * REACH);
    let mut strips = [[&[][..]; 3]; IN];
    for (three, source) in strips.iter_mut().zip(from) {
        for (words, strip) in three.iter_mut().zip(sides.strips) {
            *words = &source[layout.start(strip).wrapping_sub(REACH)..][..length];
        }
    }
    let targets = to.each_mut().map(|target| &mut target[layout.start(strip)..][..length]);

    let mut row = 0;
    while row + V::LEN + 2 * REACH <= length {
        let cells =
            array::from_fn(|k| Rows { simd, strips: strips[k], sides, row, vector: PhantomData });
        let vectors = next(cells);
        for k in 0..OUT {
            let near = &mut targets[k][row..row + V::LEN + 2 * REACH];
            (vectors[k] & columns).store_slice(&mut near[..V::LEN]);
        }
        row += V::LEN;
    }
    for target in to {
        layout.trim(target, strip);
    }
}

/// How a strip joins those to its left and right.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    layout: Layout,
    /// The left one, the strip itself and the right one.
    strips: [usize; 3],
    /// The bits that hold the left strip's last column and this one's.
    last_bits: [u32; 2],
    reach: usize,
}

impl Sides {
    #[inline(always)]
    pub(super) fn new(layout: Layout, strip: usize, wraps: bool) -> Self {
        let (left, right) = (strip.checked_sub(1), strip + 1);
        if wraps {
            let left = left.unwrap_or(layout.strips() - 1);
            let right = if right == layout.strips() { 0 } else { right };
            let last_bits = [layout.last_bit(left), layout.last_bit(strip)];
            Self { layout, strips: [left, strip, right], last_bits, reach: 1 }
        } else {
            let strips = [left.unwrap_or(layout.strips()), strip, right];
            Self { layout, strips, last_bits: [u64::BITS - 1; 2], reach: REACH }
        }
    }

    /// The cells `dx` to the right, given a way to read each of the three strips.
    #[inline(always)]
    fn shifted<T>(self, dx: i32, read: impl Fn(usize) -> T) -> T
    where
        T: Bits + Shl<u32, Output = T> + Shr<u32, Output = T>,
    {
        let distance = dx.unsigned_abs();
        match dx {
            0 => read(1),
            ..0 => read(1) << distance | read(0) >> (self.last_bits[0] + 1 - distance),
            1.. => read(1) >> distance | read(2) << (self.last_bits[1] + 1 - distance),
        }
    }

    #[inline(always)]
    fn check_reach(self, dx: i32, dy: i32) {
        let distance = dx.unsigned_abs().max(dy.unsigned_abs());
        assert!(distance as usize <= self.reach, "the rule looks too far");
    }
}

/// As many rows of one strip as fill a `V`.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, S, V> {
    simd: S,
    /// Each begins `REACH` rows above the top.
    strips: [&'a [u64]; 3],
    sides: Sides,
    row: usize,
    vector: PhantomData<V>,
}

impl<S: Simd, V: SimdInt<S, Element = u64>> Around for Rows<'_, S, V> {
    type Bits = V;

    #[inline(always)]
    fn at(self, dx: i32, dy: i32) -> V {
        self.sides.check_reach(dx, dy);
        self.sides.shifted(
            dx,
            #[inline(always)]
            |side| {
                let near = &self.strips[side][self.row..self.row + V::LEN + 2 * REACH];
                V::from_slice(self.simd, &near[(REACH as i32 + dy) as usize..][..V::LEN])
            },
        )
    }
}

/// The top or bottom row of one strip, which are next to each other.
#[derive(Clone, Copy)]
struct Seam<'a> {
    words: &'a [u64],
    sides: Sides,
    row: usize,
}

impl Around for Seam<'_> {
    type Bits = u64;

    #[inline(always)]
    fn at(self, dx: i32, dy: i32) -> u64 {
        self.sides.check_reach(dx, dy);
        let bottom = self.sides.layout.height - 1;
        let row = match dy {
            -1 if self.row == 0 => bottom,
            1 if self.row == bottom => 0,
            _ => self.row.wrapping_add_signed(dy as isize),
        };
        self.sides.shifted(
            dx,
            #[inline(always)]
            |side| self.words[self.sides.layout.start(self.sides.strips[side]).wrapping_add(row)],
        )
    }
}
