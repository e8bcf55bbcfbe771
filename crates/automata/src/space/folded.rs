//! A world that began in one plane, stored without its mirror images.
//!
//! Negating or exchanging the axes after `x` and `y` changes neither a flat start nor the rule, so
//! it changes no later generation. Of the planes that are thus equal, only the one whose further
//! coordinates are ascending and not negative is kept: a layer. Six generations in four dimensions
//! need 28 layers for 169 planes.

use advent_grid::{Grid, Point, PointN};

use super::layers::{Shape, evolve};
use crate::Rule;

#[derive(Clone, Debug)]
pub(super) struct Folded<const N: usize> {
    /// The generations so far, which is how far the cells may have spread along each axis.
    age: usize,
    shape: Shape,
    /// One byte a cell, layer after layer in the order of [`rank`].
    cells: Vec<u8>,
}

impl<const N: usize> Folded<N> {
    pub(super) fn new(plane: &Grid<bool>) -> Self {
        const { assert!(N >= 2, "a plane needs two dimensions") };
        let shape = Shape { width: plane.width(), height: plane.height() };
        let mut cells = vec![0; shape.bytes()];
        for (cell, &alive) in cells[shape.offset(0, 0)..].iter_mut().zip(plane.cells()) {
            *cell = alive.into();
        }
        Self { age: 0, shape, cells }
    }

    pub(super) fn bytes_after(&self, generations: usize) -> usize {
        self.shape.grown(generations).bytes().saturating_mul(Self::layers(self.age + generations))
    }

    pub(super) fn evolve(&self, rule: Rule, generations: usize) -> Self {
        let (age, shape) = (self.age + generations, self.shape.grown(generations));
        let mut cells = vec![0; self.bytes_after(generations)];
        for (old, new) in self.each_layer().zip(cells.chunks_exact_mut(shape.bytes())) {
            for y in 0..self.shape.height {
                let row = &old[self.shape.offset(0, y)..][..self.shape.width];
                new[shape.offset(generations, generations + y)..][..row.len()].copy_from_slice(row);
            }
        }

        let in_use: Vec<_> = (self.age..=age).map(Self::layers).collect();
        let mut beside = Vec::with_capacity(Self::layers(age) * 3_usize.pow(N as u32 - 2));
        let mut layer = [0; N];
        for _ in 0..Self::layers(age) {
            beside.extend(around(layer, 1).map(rank));
            layer = following(layer);
        }
        evolve(&mut cells, shape, &in_use, &beside, rule);
        Self { age, shape, cells }
    }

    pub(super) fn population(&self) -> usize {
        let mut layer = [0; N];
        let weighted = self.each_layer().map(|cells| {
            let copies = copies(&layer[2..]);
            layer = following(layer);
            // Sums of few enough cells to fit in a byte are what vectorises well.
            let sum =
                |cells: &[u8; 64]| cells.iter().fold(0_u8, |sum, &cell| sum.wrapping_add(cell));
            copies * cells.as_chunks().0.iter().map(|cells| usize::from(sum(cells))).sum::<usize>()
        });
        weighted.sum()
    }

    pub(super) fn contains(&self, PointN(point): PointN<N>) -> bool {
        let [x, y] = [0, 1].map(|axis| point[axis].saturating_add(self.age as i64) as u64);
        x < self.shape.width as u64
            && y < self.shape.height as u64
            && point[2..].iter().all(|along| along.unsigned_abs() <= self.age as u64)
            && self.layer(rank(point))[self.shape.offset(x as usize, y as usize)] == 1
    }

    /// Every live cell, mirror images included.
    pub(super) fn unfold(&self) -> Vec<PointN<N>> {
        let (age, Shape { width, height }) = (self.age as i64, self.shape);
        let live_in = |layer: &[u8]| -> Vec<_> {
            let cells = &layer[self.shape.offset(0, 0)..][..width * height];
            let offsets = (0..cells.len()).filter(|&offset| cells[offset] == 1);
            let point = |at| Point::new((at % width) as i64 - age, (at / width) as i64 - age);
            offsets.map(|offset| PointN::in_plane(point(offset))).collect()
        };
        let live: Vec<_> = self.each_layer().map(live_in).collect();
        let moved_to = |plane| live[rank(plane)].iter().map(move |&cell| cell + PointN(plane));
        around([0; N], age).flat_map(moved_to).collect()
    }

    /// The number of layers with no coordinate above `age`.
    fn layers(age: usize) -> usize {
        choose(age + N - 2, N - 2)
    }

    fn layer(&self, rank: usize) -> &[u8] {
        &self.cells[rank * self.shape.bytes()..][..self.shape.bytes()]
    }

    fn each_layer(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks_exact(self.shape.bytes())
    }
}

/// The planes within `reach` of `plane` on every further axis, itself included.
fn around<const N: usize>(plane: [i64; N], reach: i64) -> impl Iterator<Item = [i64; N]> {
    let side = 2 * reach + 1;
    (0..side.pow(N as u32 - 2)).map(move |mut digits| {
        let mut other = plane;
        for along in &mut other[2..] {
            *along += digits % side - reach;
            digits /= side;
        }
        other
    })
}

/// The place of the layer that stands for `plane`, in the combinatorial number system. That orders
/// layers by their largest coordinate first, so those in use are always the first few.
fn rank<const N: usize>(plane: [i64; N]) -> usize {
    let mut distances = plane.map(|along| along.unsigned_abs() as usize);
    distances[2..].sort_unstable();
    (2..N).map(|axis| choose(distances[axis] + axis - 2, axis - 1)).sum()
}

/// The layer whose [`rank`] is one more.
fn following<const N: usize>(mut layer: [i64; N]) -> [i64; N] {
    if let Some(axis) = (2..N).find(|&axis| axis + 1 == N || layer[axis] < layer[axis + 1]) {
        layer[axis] += 1;
        layer[2..axis].fill(0);
    }
    layer
}

/// How many planes a layer stands for: the orders of its coordinates, times their signs.
fn copies(coordinates: &[i64]) -> usize {
    let (mut placed, mut orders) = (0, 1);
    for equal in coordinates.chunk_by(i64::eq) {
        placed += equal.len();
        orders *= choose(placed, equal.len());
    }
    orders << coordinates.iter().filter(|&&along| along != 0).count()
}

#[inline]
fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
