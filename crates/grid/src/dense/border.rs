//! A border lets a walk use offsets into the cells, with no test for the edge.

use super::Grid;

impl<T: Clone> Grid<T> {
    /// A copy with a ring of `border` round it, so every cell moves one right and one down.
    ///
    /// ```
    /// use advent_grid::Grid;
    ///
    /// let walled = Grid::filled(2, 1, b'.').bordered(b'#');
    /// assert_eq!((walled.width(), walled.cells()), (4, &b"#####..#####"[..]));
    /// ```
    pub fn bordered(&self, border: T) -> Self {
        let mut grid = Self::filled(self.width + 2, self.height + 2, border);
        for (new, old) in grid.cells.chunks_mut(self.width + 2).skip(1).zip(self.rows()) {
            new[1..=self.width].clone_from_slice(old);
        }
        grid
    }
}

impl<T> Grid<T> {
    /// How far on in [`Grid::cells`] the neighbours are: up, right, down and left.
    ///
    /// ```
    /// assert_eq!(advent_grid::Grid::filled(7, 3, ()).offsets4(), [-7, 1, 7, -1]);
    /// ```
    pub fn offsets4(&self) -> [isize; 4] {
        let width = self.width as isize;
        [-width, 1, width, -1]
    }
}
