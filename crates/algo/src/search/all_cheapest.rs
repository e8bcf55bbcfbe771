//! Every route that ties for the least cost.

use std::hash::Hash;

use super::{BestFirst, TooManyStates, Visit, spread, state_at};
use crate::IndexMap;

/// All the cheapest routes. There can be exponentially many, so they are kept as a graph.
#[derive(Clone, Debug)]
pub struct BestRoutes<S> {
    cost: u64,
    /// One cheapest way into each state. The start is first.
    visits: IndexMap<S, Visit>,
    /// The other steps that are as cheap, as sorted pairs of the states entered and left.
    ties: Vec<(usize, usize)>,
    goals: Vec<usize>,
}

/// Like [`cheapest`](super::cheapest), but finds every route of least cost. A route ends at the
/// first goal that it meets.
///
/// ```
/// use advent_algo::search::all_cheapest;
///
/// let down_or_right = |&(x, y): &(u8, u8)| [((x + 1, y), 1), ((x, y + 1), 1)];
/// let best = all_cheapest((0, 0), down_or_right, |&at| at == (2, 2))?.unwrap();
/// assert_eq!((best.cost(), best.states().count(), best.routes().count()), (4, 9, 6));
/// # Ok::<(), advent_algo::search::TooManyStates>(())
/// ```
pub fn all_cheapest<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Result<Option<BestRoutes<S>>, TooManyStates> {
    let (mut search, mut ties, mut goals) = (BestFirst::new(start), Vec::new(), Vec::new());
    let mut least = u64::MAX;
    while let Some((from, cost)) = search.pop().filter(|&(_, cost)| cost <= least) {
        let state = search.state(from);
        if is_goal(state) {
            least = cost;
            goals.push(from);
        } else {
            search.go_on(from, next(state), |_| 0, |to, cost| ties.push((to, from, cost)))?;
        }
    }
    let visits = search.visits;
    // A cheaper way may have come up after a tie, and `next` may list a step twice.
    ties.retain(|&(to, from, cost)| visits[to].cost == cost && visits[to].source() != from);
    let mut ties: Vec<_> = ties.into_iter().map(|(to, from, _)| (to, from)).collect();
    ties.sort_unstable();
    ties.dedup();
    Ok((!goals.is_empty()).then_some(BestRoutes { cost: least, visits, ties, goals }))
}

impl<S: Clone> BestRoutes<S> {
    /// What each of the routes costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Each state that is on any of the routes, once.
    pub fn states(&self) -> impl Iterator<Item = &S> {
        let backwards = spread(self.goals.clone(), |&to| self.sources(to));
        backwards.map(|(index, _)| self.state(index))
    }

    /// Each route in turn, from start to goal. None visits a state twice.
    pub fn routes(&self) -> impl Iterator<Item = Vec<S>> {
        let mut pending: Vec<_> = self.goals.iter().map(|&goal| (goal, 0)).collect();
        let mut tail = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let (index, depth) = pending.pop()?;
                tail.truncate(depth);
                tail.push(index);
                if index == 0 {
                    return Some(tail.iter().rev().map(|&at| self.state(at).clone()).collect());
                }
                // Only steps that cost nothing can lead back to a state.
                let cost = self.visits[index].cost;
                let level = tail.iter().rev().take_while(|&&at| self.visits[at].cost == cost);
                let unvisited = |source: &usize| level.clone().all(|at| at != source);
                pending.extend(self.sources(index).filter(unvisited).map(|at| (at, depth + 1)));
            }
        })
    }

    /// The states from which a cheapest route enters this one.
    fn sources(&self, to: usize) -> impl Iterator<Item = usize> {
        let ties = &self.ties[self.ties.partition_point(|tie| tie.0 < to)..];
        let others = ties.iter().take_while(move |tie| tie.0 == to).map(|tie| tie.1);
        std::iter::once(self.visits[to].source()).chain(others)
    }

    fn state(&self, index: usize) -> &S {
        state_at(&self.visits, index)
    }
}
