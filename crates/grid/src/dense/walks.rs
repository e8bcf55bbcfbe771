//! Ways through a grid's cells.

use std::iter::successors;

use super::Grid;
use crate::Point;

impl<T> Grid<T> {
    /// Every point, in reading order.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let mut cursor = self.cursor();
        (0..self.cells.len()).map(move |_| cursor())
    }

    /// Every point with its cell, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        let mut cursor = self.cursor();
        self.cells.iter().map(move |cell| (cursor(), cell))
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.cells.chunks_exact(self.width.max(1))
    }

    /// The row at `y`.
    ///
    /// # Panics
    /// If there is no such row.
    #[inline]
    pub fn row(&self, y: usize) -> &[T] {
        &self.cells[y * self.width..][..self.width]
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T> + Clone> {
        (0..self.width).map(|x| self.column(x))
    }

    /// The column at `x`, from the top.
    ///
    /// # Panics
    /// If there is no such column.
    #[inline]
    pub fn column(&self, x: usize) -> impl DoubleEndedIterator<Item = &T> + Clone {
        assert!(x < self.width, "column {x} is off the grid");
        self.rows().map(move |row| &row[x])
    }

    /// Those of [`Point::neighbours4`] that are on the grid, with their cells.
    #[inline]
    pub fn neighbours4(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        point.neighbours4().into_iter().filter_map(|point| self.entry(point))
    }

    /// Those of [`Point::neighbours8`] that are on the grid, with their cells.
    #[inline]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        point.neighbours8().into_iter().filter_map(|point| self.entry(point))
    }

    /// What is seen from `start` in repeated steps up to the edge, without `start` itself. A step
    /// of zero sees nothing.
    ///
    /// ```
    /// use advent_grid::{Direction8, Grid, Point};
    ///
    /// let grid = Grid::from_fn(4, 3, |point| point.x + point.y);
    /// let seen = grid.ray(Point::ORIGIN, Direction8::SouthEast.step());
    /// assert!(seen.map(|(_, &cell)| cell).eq([2, 4]));
    /// ```
    #[inline]
    pub fn ray(&self, start: Point, step: Point) -> impl Iterator<Item = (Point, &T)> {
        let first = self.entry(start + step).filter(|_| step != Point::ORIGIN);
        successors(first, move |&(point, _)| self.entry(point + step))
    }

    /// The first point in reading order whose cell is `wanted`.
    pub fn find(&self, wanted: impl FnMut(&T) -> bool) -> Option<Point> {
        self.cells.iter().position(wanted).map(|offset| self.point_at(offset))
    }

    /// Every point whose cell is `wanted`, in reading order.
    pub fn find_all(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Point> {
        self.iter().filter_map(move |(point, cell)| wanted(cell).then_some(point))
    }

    /// Gives the next point in reading order at each call.
    #[inline]
    fn cursor(&self) -> impl FnMut() -> Point + use<T> {
        let (width, mut next) = (self.width as i64, Point::ORIGIN);
        move || {
            let point = next;
            next.x = next.x.wrapping_add(1);
            if next.x == width {
                next = Point::new(0, next.y.wrapping_add(1));
            }
            point
        }
    }

    #[inline]
    fn entry(&self, point: Point) -> Option<(Point, &T)> {
        self.get(point).map(|cell| (point, cell))
    }

    #[inline]
    pub(super) fn point_at(&self, offset: usize) -> Point {
        Point::new((offset % self.width) as i64, (offset / self.width) as i64)
    }
}
