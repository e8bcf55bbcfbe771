//! The bookkeeping of Dijkstra's search and A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use indexmap::map::Entry;

use super::{MOST_STATES, TooManyStates, state_at};
use crate::IndexMap;

/// The states seen so far, and a queue of those that the search has yet to go on from.
pub(super) struct BestFirst<S> {
    /// A state's number is its place here. The start is 0.
    pub visits: IndexMap<S, Visit>,
    queue: BinaryHeap<Reverse<u128>>,
    states_left: usize,
}

/// The cheapest known way to a state.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub cost: u64,
    source: u32,
    /// A state is queued again for each cheaper way, and this tells the first to leave from the rest.
    is_waiting: bool,
}

impl Visit {
    /// The number of the state before. The start comes from itself.
    #[inline]
    pub fn source(&self) -> usize {
        self.source as usize
    }
}

impl<S: Eq + Hash> BestFirst<S> {
    pub fn new(start: S) -> Self {
        Self {
            visits: IndexMap::from_iter([(start, Visit { cost: 0, source: 0, is_waiting: true })]),
            queue: BinaryHeap::from([queue_entry(0, 0, 0)]),
            states_left: MOST_STATES,
        }
    }

    #[inline]
    pub fn state(&self, number: usize) -> &S {
        state_at(&self.visits, number)
    }

    /// Takes the most promising state from the queue, and gives its number and cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, u64)> {
        loop {
            let number = self.queue.pop()?.0 as u32 as usize;
            let visit = &mut self.visits[number];
            if std::mem::take(&mut visit.is_waiting) {
                return Some((number, visit.cost));
            }
        }
    }

    /// Queues each state to which one of the `steps` is the cheapest way so far. Where a step is as
    /// cheap as an earlier way, `tie` gets the state's number and cost.
    #[inline]
    pub fn go_on(
        &mut self,
        from: usize,
        steps: impl IntoIterator<Item = (S, u64)>,
        mut estimate: impl FnMut(&S) -> u64,
        mut tie: impl FnMut(usize, u64),
    ) -> Result<(), TooManyStates> {
        self.states_left = self.states_left.checked_sub(1).ok_or(TooManyStates)?;
        let so_far = self.visits[from].cost;
        for (state, step) in steps {
            let cost = so_far + step;
            let visit = Visit { cost, source: from as u32, is_waiting: true };
            let entry = self.visits.entry(state);
            if let Entry::Occupied(known) = &entry
                && known.get().cost <= cost
            {
                if known.get().cost == cost {
                    tie(known.index(), cost);
                }
                continue;
            }
            let number = u32::try_from(entry.index()).map_err(|_| TooManyStates)?;
            self.queue.push(queue_entry(cost, estimate(entry.key()), number));
            entry.insert_entry(visit);
        }
        Ok(())
    }
}

/// Orders by the estimate of the whole route, and then by how little of it is left. One number is
/// compared without a branch, and a tuple is not.
#[inline]
fn queue_entry(cost: u64, left: u64, number: u32) -> Reverse<u128> {
    let tie_break = left.min(u32::MAX.into()) << 32 | u64::from(number);
    Reverse(u128::from(cost.saturating_add(left)) << 64 | u128::from(tie_break))
}
