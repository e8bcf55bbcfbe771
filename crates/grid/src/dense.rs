//! A rectangle of cells.

mod border;
mod links;
mod maze;
mod regions;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
mod walks;

use std::ops::{Index, IndexMut};

pub use regions::Regions;
pub use search::Path;
pub use symmetry::Symmetry;
pub use text::NotAGrid;

use crate::Point;

/// A rectangle of cells, stored row by row, with [`Point::ORIGIN`] at the top left.
///
/// ```
/// use advent_grid::{Grid, Point};
///
/// let mut grid = Grid::from_fn(3, 2, |point| point.x + 10 * point.y);
/// grid[Point::new(0, 1)] = 7;
/// assert_eq!(grid.cells(), [0, 1, 2, 7, 11, 12]);
/// assert_eq!(grid.get(Point::new(-1, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `cell` everywhere.
    pub fn filled(width: usize, height: usize, cell: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![cell; width * height] }
    }

    /// A grid with `cell(point)` at each point, called in reading order.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height as i64 {
            cells.extend((0..width as i64).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// A grid of `cells` in reading order, if they fill whole rows of this width.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width)?;
        (width * height == cells.len()).then_some(Self { width, height, cells })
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

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, in reading order, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Whether `point` is on the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        (point.x as u64) < self.width as u64 && (point.y as u64) < self.height as u64
    }

    /// The cell at `point`, if that is on the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// The cell at `point` to change, if that is on the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.offset(point).map(|offset| &mut self.cells[offset])
    }

    /// The point on the grid that stands for `point` when the grid repeats in every direction.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    pub fn wrap(&self, point: Point) -> Point {
        Point::new(point.x.rem_euclid(self.width as i64), point.y.rem_euclid(self.height as i64))
    }

    /// The cell at [`wrap`](Self::wrap) of `point`.
    #[inline]
    pub fn get_wrapping(&self, point: Point) -> &T {
        &self[self.wrap(point)]
    }

    /// A grid of the same shape with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        // The cells of a grid fit in memory, so there is no overflow to check for.
        let (x, y) = (point.x as usize, point.y as usize);
        self.contains(point).then(|| y.wrapping_mul(self.width).wrapping_add(x))
    }
}

/// It takes the point by value, so that a caller's loop can keep it in registers.
#[cold]
fn off_the_grid(x: i64, y: i64) -> ! {
    panic!("{:?} is off the grid", Point::new(x, y))
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.get(point).unwrap_or_else(|| off_the_grid(point.x, point.y))
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.get_mut(point).unwrap_or_else(|| off_the_grid(point.x, point.y))
    }
}
