//! Searches single copies of the map, a whole front at a time.
//!
//! Real maps have clear lanes through the start and round the edge. Then no window is needed, as the
//! copies repeat from the first ring on.

mod wave;

use advent_grid::Point;
use itertools::iproduct;
use wave::Plots;

use crate::{Garden, Tile};

pub fn ends_within_map(garden: &Garden, steps: u32) -> u64 {
    let ends = Plots::new(&garden.rocks).ends_by_steps(garden.start, steps);
    Tile { delay: 0, ends, repeats: [false; 2] }.ends_after(steps.into())
}

pub fn has_lanes(garden: &Garden) -> bool {
    let last = garden.size() - Point::new(1, 1);
    let is_row_clear = |y| !garden.rocks.row(y as usize).contains(&true);
    let is_column_clear = |x| garden.rocks.column(x as usize).all(|&is_rock| !is_rock);
    [0, garden.start.y, last.y].into_iter().all(is_row_clear)
        && [0, garden.start.x, last.x].into_iter().all(is_column_clear)
}

/// The map and its eight neighbours. Lanes let each be entered at its plot nearest the start.
pub fn tiles_along_lanes(garden: &Garden) -> Vec<Tile> {
    let (plots, size) = (Plots::new(&garden.rocks), garden.size());
    let tile = |(x, y)| {
        let corner = Point::new(x * size.x, y * size.y);
        let start = garden.start - corner;
        let entry = Point::new(start.x.clamp(0, size.x - 1), start.y.clamp(0, size.y - 1));
        let ends = plots.ends_by_steps(entry, u32::MAX);
        Tile { delay: entry.manhattan(start), ends, repeats: [x != 0, y != 0] }
    };
    iproduct!(-1..=1, -1..=1).map(tile).collect()
}
