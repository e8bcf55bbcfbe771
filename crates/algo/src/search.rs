//! Searches over any states: give a start, and a closure that lists where a state leads.
//!
//! They stop at [`MOST_STATES`] where an endless space would take all memory. A state that is just a
//! point on a grid is faster with `advent_grid::Grid`'s searches.

mod all_cheapest;
mod best_first;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::Hash;
use std::iter::successors;

pub use all_cheapest::{BestRoutes, all_cheapest};
use best_first::{BestFirst, Visit};
use indexmap::map::Entry;

use crate::IndexMap;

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
    mut is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    // The map keeps its order, so it is the queue as well. A start comes from itself.
    let mut came_from: IndexMap<S, usize> = IndexMap::default();
    for start in starts {
        let number = came_from.len();
        came_from.entry(start).or_insert(number);
    }
    let mut goal = came_from.keys().position(&mut is_goal);
    let mut from = 0;
    while goal.is_none()
        && let Some((state, _)) = came_from.get_index(from)
    {
        if from == MOST_STATES {
            return Err(TooManyStates);
        }
        for neighbour in next(state) {
            if let Entry::Vacant(new) = came_from.entry(neighbour) {
                goal = is_goal(new.key()).then_some(new.index());
                new.insert(from);
                if goal.is_some() {
                    break;
                }
            }
        }
        from += 1;
    }
    Ok(goal.map(|goal| {
        let states = trace(&came_from, goal, |&from| from);
        Route { cost: states.len() as u64 - 1, states }
    }))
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
pub fn cheapest<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    next: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    a_star(start, next, |_| 0, is_goal)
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
pub fn a_star<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    mut estimate: impl FnMut(&S) -> u64,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Result<Option<Route<S>>, TooManyStates> {
    let mut search = BestFirst::new(start);
    while let Some((number, cost)) = search.pop() {
        let state = search.state(number);
        if is_goal(state) {
            let states = trace(&search.visits, number, Visit::source);
            return Ok(Some(Route { states, cost }));
        }
        search.go_on(number, next(state), &mut estimate, |_, _| {})?;
    }
    Ok(None)
}

/// The states from a start, which came from itself, to the one numbered `last`.
fn trace<S: Clone, V>(seen: &IndexMap<S, V>, last: usize, from: impl Fn(&V) -> usize) -> Vec<S> {
    let back = successors(Some(last), |&to| Some(from(&seen[to])).filter(|&from| from != to));
    let mut states: Vec<_> = back.map(|number| state_at(seen, number).clone()).collect();
    states.reverse();
    states
}

#[inline]
fn state_at<S, V>(seen: &IndexMap<S, V>, number: usize) -> &S {
    seen.get_index(number).map_or_else(|| unreachable!("it has been seen"), |(state, _)| state)
}
