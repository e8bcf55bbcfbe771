//! Searches over any states: give a start, and a closure that lists where a state leads.
//!
//! They are the `pathfinding` crate's, but stop at [`MOST_STATES`] where an endless space would take
//! all memory. A state that is just a point on a grid is faster with `advent_grid::Grid`'s searches.

mod all_cheapest;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::Hash;

pub use all_cheapest::{BestRoutes, all_cheapest};
use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::{Budget, IndexMap};

/// How many states a search may go on from.
pub const MOST_STATES: usize = if cfg!(test) { 10_000 } else { 4_000_000 };

/// A search went on from [`MOST_STATES`] states and had not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyStates;

impl fmt::Display for TooManyStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the search needs more than {MOST_STATES} states")
    }
}

impl std::error::Error for TooManyStates {}

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<S> {
    /// Every state on the way, with both ends.
    pub states: Vec<S>,
    /// The sum over the steps. In a breadth-first search each costs 1.
    pub cost: u64,
}

/// A route with the fewest steps from any of the `starts`, or `None` if no goal can be reached.
///
/// ```
/// use advent_algo::search::breadth_first;
///
/// let route = breadth_first([1], |&n| [n + 1, n * 3], |&n| n == 10)?.unwrap();
/// assert_eq!((route.cost, route.states), (3, vec![1, 3, 9, 10]));
/// # Ok::<(), advent_algo::search::TooManyStates>(())
/// ```
pub fn breadth_first<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    let (starts, mut budget) = (Vec::from_iter(starts), StateLimit::new());
    let starts: pathfinding::NodeRefs<S> = starts.iter().collect();
    let found = bfs(starts, |state| budget.spend(|| next(state)), is_goal);
    budget.check(found.map(|states| Route { cost: states.len() as u64 - 1, states }))
}

/// Every state that can be reached, nearest first, with its fewest steps from any of the `starts`.
/// It is lazy, and has no limit: in an endless space, stop it with `take_while`.
///
/// ```
/// let near = advent_algo::search::spread([0], |&n| [n - 1, n + 1]).take_while(|&(_, steps)| steps < 2);
/// assert!(near.eq([(0, 0), (-1, 1), (1, 1)]));
/// ```
pub fn spread<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(&S) -> I,
) -> impl Iterator<Item = (S, u64)> {
    let mut seen: IndexMap<S, u64> = starts.into_iter().map(|start| (start, 0)).collect();
    (0..).map_while(move |index| {
        let (state, steps) = seen.get_index(index).map(|(state, &steps)| (state.clone(), steps))?;
        for neighbour in next(&state) {
            seen.entry(neighbour).or_insert(steps + 1);
        }
        Some((state, steps))
    })
}

/// A route of least cost, by Dijkstra's search. `next` gives each next state with the step's cost.
///
/// ```
/// use advent_algo::search::cheapest;
///
/// let route = cheapest(1, |&n| [(n + 1, 2), (n * 3, 5)], |&n| n == 10)?.unwrap();
/// assert_eq!((route.cost, route.states), (11, vec![1, 2, 3, 9, 10]));
/// # Ok::<(), advent_algo::search::TooManyStates>(())
/// ```
#[allow(clippy::needless_pass_by_value, reason = "every search takes its start by value")]
pub fn cheapest<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    let mut budget = StateLimit::new();
    let found = dijkstra(&start, |state| budget.spend(|| next(state)), is_goal);
    budget.check(found.map(|(states, cost)| Route { states, cost }))
}

/// Like [`cheapest`], but led by an `estimate` of the cost that is left, which must never be too
/// high.
///
/// ```
/// use advent_algo::search::a_star;
///
/// let steps = |&(x, y): &(i64, i64)| [(x + 1, y), (x - 1, y), (x, y + 1)].map(|to| (to, 1));
/// let left = |&(x, y): &(i64, i64)| x.abs_diff(-30) + y.abs_diff(40);
/// assert_eq!(a_star((0, 0), steps, left, |at| left(at) == 0)?.unwrap().cost, 70);
/// # Ok::<(), advent_algo::search::TooManyStates>(())
/// ```
#[allow(clippy::needless_pass_by_value, reason = "every search takes its start by value")]
pub fn a_star<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> u64,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    let mut budget = StateLimit::new();
    let found = astar(&start, |state| budget.spend(|| next(state)), estimate, is_goal);
    budget.check(found.map(|(states, cost)| Route { states, cost }))
}

/// The states that a search may go on from. Past them none leads anywhere, so it ends.
struct StateLimit {
    budget: Budget,
    is_passed: bool,
}

impl StateLimit {
    fn new() -> Self {
        Self { budget: Budget::new(MOST_STATES as u64), is_passed: false }
    }

    #[inline]
    fn spend<I: IntoIterator>(
        &mut self,
        next: impl FnOnce() -> I,
    ) -> std::iter::Flatten<std::option::IntoIter<I>> {
        self.is_passed = self.budget.spend(1).is_err();
        (!self.is_passed).then(next).into_iter().flatten()
    }

    fn check<T>(&self, found: T) -> Result<T, TooManyStates> {
        if self.is_passed { Err(TooManyStates) } else { Ok(found) }
    }
}
