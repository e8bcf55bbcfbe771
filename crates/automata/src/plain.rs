//! One generation of any automaton, written to be obviously right.
//!
//! These steppers take any state, neighbourhood and rule, and are the reference that the fast
//! worlds are tested against.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash};

use advent_grid::{Grid, Point};

/// The next generation of a grid. `rule` gets a cell and those of its `neighbours` that are on the
/// grid, in the order given.
///
/// ```
/// use advent_automata::plain::step_grid;
/// use advent_grid::{Grid, Point};
///
/// let heights = Grid::from_fn(3, 1, |point| point.x);
/// let flooded = step_grid(&heights, Point::neighbours4, |&height, around| {
///     around.iter().fold(height, |highest, &&other| highest.max(other))
/// });
/// assert_eq!(flooded.cells(), [1, 2, 2]);
/// ```
pub fn step_grid<T, N: IntoIterator<Item = Point>>(
    grid: &Grid<T>,
    neighbours: impl Fn(Point) -> N,
    rule: impl Fn(&T, &[&T]) -> T,
) -> Grid<T> {
    let mut around = Vec::new();
    Grid::from_fn(grid.width(), grid.height(), |point| {
        around.clear();
        around.extend(neighbours(point).into_iter().filter_map(|other| grid.get(other)));
        rule(&grid[point], &around)
    })
}

/// The next generation of a set of live cells. `rule` gets whether a cell is alive and how many of
/// its neighbours are.
///
/// Being neighbours must be mutual. A dead cell with no live neighbour stays dead, whatever the
/// rule says.
///
/// ```
/// use std::collections::HashSet;
///
/// use advent_automata::Rule;
/// use advent_automata::plain::step_set;
/// use advent_grid::Point;
///
/// let row = HashSet::from([-1, 0, 1].map(|x| Point::new(x, 0)));
/// let column = step_set(&row, Point::neighbours8, |alive, count| Rule::LIFE.next(alive, count));
/// assert_eq!(column, HashSet::from([-1, 0, 1].map(|y| Point::new(0, y))));
/// ```
pub fn step_set<C, N, H>(
    live: &HashSet<C, H>,
    neighbours: impl Fn(C) -> N,
    rule: impl Fn(bool, usize) -> bool,
) -> HashSet<C, H>
where
    C: Clone + Eq + Hash,
    N: IntoIterator<Item = C>,
    H: BuildHasher + Default,
{
    let mut counts: HashMap<C, usize, H> = live.iter().map(|cell| (cell.clone(), 0)).collect();
    for neighbour in live.iter().cloned().flat_map(neighbours) {
        *counts.entry(neighbour).or_default() += 1;
    }
    let lives_on = |(cell, count)| rule(live.contains(&cell), count).then_some(cell);
    counts.into_iter().filter_map(lives_on).collect()
}
