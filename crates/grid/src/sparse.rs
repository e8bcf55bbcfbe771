//! Cells scattered over the whole plane.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use crate::{Bounds, Grid, Point};

/// An unbounded grid that stores only the cells that differ from its background.
///
/// ```
/// use advent_grid::{Point, SparseGrid};
///
/// let mut sky = SparseGrid::new('.');
/// sky[Point::new(-1, -1)] = '*';
/// sky[Point::new(1, 0)] = 'o';
/// assert_eq!(sky[Point::new(1_000_000, 0)], '.');
/// assert_eq!(sky.window(sky.bounds().unwrap()).to_string(), "*..\n..o");
/// ```
#[derive(Clone, Debug, Default)]
pub struct SparseGrid<T> {
    background: T,
    /// May hold the background too, because a write through `IndexMut` cannot be watched.
    written: FxHashMap<Point, T>,
}

impl<T: Clone + PartialEq> SparseGrid<T> {
    /// A plane with `background` everywhere.
    pub fn new(background: T) -> Self {
        Self { background, written: FxHashMap::default() }
    }

    /// The cells of `grid` at their own points, with `background` all around.
    pub fn from_grid(grid: &Grid<T>, background: T) -> Self {
        let mut plane = Self::new(background);
        plane.extend(grid.iter().map(|(point, cell)| (point, cell.clone())));
        plane
    }

    /// Changes a cell. Unlike indexing, this frees a cell that returns to the background.
    pub fn set(&mut self, point: Point, cell: T) {
        if cell == self.background {
            self.written.remove(&point);
        } else {
            self.written.insert(point, cell);
        }
    }

    /// The cells that differ from the background, in no set order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        let cells = self.written.iter().map(|(&point, cell)| (point, cell));
        cells.filter(|&(_, cell)| *cell != self.background)
    }

    /// The smallest rectangle around the cells that differ from the background, if any do.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::around(self.iter().map(|(point, _)| point))
    }

    /// A dense copy of a rectangle, with its top left square moved to the origin.
    pub fn window(&self, bounds: Bounds) -> Grid<T> {
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        Grid::from_fn(width, height, |point| self[bounds.min + point].clone())
    }
}

impl<T: Clone + PartialEq> PartialEq for SparseGrid<T> {
    fn eq(&self, other: &Self) -> bool {
        let mut written = self.written.keys().chain(other.written.keys());
        self.background == other.background && written.all(|&point| self[point] == other[point])
    }
}

impl<T: Clone + Eq> Eq for SparseGrid<T> {}

impl<T: Clone + PartialEq> Extend<(Point, T)> for SparseGrid<T> {
    fn extend<I: IntoIterator<Item = (Point, T)>>(&mut self, cells: I) {
        for (point, cell) in cells {
            self.set(point, cell);
        }
    }
}

impl<T> Index<Point> for SparseGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.written.get(&point).unwrap_or(&self.background)
    }
}

impl<T: Clone> IndexMut<Point> for SparseGrid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.written.entry(point).or_insert_with(|| self.background.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_back_at_the_background_leaves_no_trace() {
        let mut plane = SparseGrid::new(0);
        plane[Point::new(-40, 9)] += 1;
        assert_ne!(plane, SparseGrid::new(0));
        plane[Point::new(-40, 9)] -= 1;
        assert_eq!(plane, SparseGrid::new(0));
        assert_eq!(plane.bounds(), None);
    }

    #[test]
    fn bounds_shrink_to_the_cells_that_remain() {
        let grid = Grid::from_cells(3, vec![0, 4, 0, 0, 5, 6]).unwrap();
        let mut plane = SparseGrid::from_grid(&grid, 0);
        assert_eq!(plane.window(plane.bounds().unwrap()).to_string(), "40\n56");
        plane.set(Point::new(2, 1), 0);
        assert_eq!(plane.bounds(), Some(Bounds { min: Point::new(1, 0), max: Point::new(1, 1) }));
    }
}
