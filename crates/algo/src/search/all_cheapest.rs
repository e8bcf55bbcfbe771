//! Every route that ties for the least cost.

use std::hash::Hash;

use pathfinding::prelude::dijkstra_reach;

use super::{StateLimit, TooManyStates, spread};
use crate::IndexMap;

/// All the cheapest routes. There can be exponentially many, so they are kept as a graph.
#[derive(Clone, Debug)]
pub struct BestRoutes<S> {
    cost: u64,
    /// The least cost of each state that is no dearer than the goal. The start is first.
    settled: IndexMap<S, u64>,
    /// For each of those, the ones from which a cheapest route enters it.
    sources: Vec<Vec<usize>>,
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
#[allow(clippy::needless_pass_by_value, reason = "every search takes its start by value")]
pub fn all_cheapest<S: Clone + Eq + Hash, I: IntoIterator<Item = (S, u64)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Result<Option<BestRoutes<S>>, TooManyStates> {
    let mut onward = |state: &S| (!is_goal(state)).then(|| next(state)).into_iter().flatten();
    let (mut budget, mut settled, mut goals) = (StateLimit::new(), IndexMap::default(), Vec::new());
    let mut cost = u64::MAX;
    for reached in dijkstra_reach(&start, |state| budget.spend(|| onward(state))) {
        if reached.total_cost > cost {
            break;
        }
        if is_goal(&reached.node) {
            cost = reached.total_cost;
            goals.push(settled.len());
        }
        settled.insert(reached.node, reached.total_cost);
    }
    budget.check(())?;

    let mut sources = vec![Vec::new(); settled.len()];
    for (from, (state, so_far)) in settled.iter().enumerate() {
        for (neighbour, step) in onward(state) {
            if let Some((to, _, &least)) = settled.get_full(&neighbour)
                && so_far + step == least
                && sources[to].last() != Some(&from)
            {
                sources[to].push(from);
            }
        }
    }
    Ok((!goals.is_empty()).then_some(BestRoutes { cost, settled, sources, goals }))
}

impl<S: Clone> BestRoutes<S> {
    /// What each of the routes costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Each state that is on any of the routes, once.
    pub fn states(&self) -> impl Iterator<Item = &S> {
        let backwards = spread(self.goals.clone(), |&to| self.sources[to].iter().copied());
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
                let level =
                    tail.iter().rev().take_while(|&&at| self.settled[at] == self.settled[index]);
                let unvisited = |source: &&usize| level.clone().all(|at| at != *source);
                pending.extend(
                    self.sources[index].iter().filter(unvisited).map(|&at| (at, depth + 1)),
                );
            }
        })
    }

    fn state(&self, index: usize) -> &S {
        self.settled
            .get_index(index)
            .map_or_else(|| unreachable!("it is settled"), |(state, _)| state)
    }
}
