//! Processes that come back to a state that they were in before.

use std::hash::Hash;

use crate::IndexSet;

/// Every state of a process up to its first repeat, from which any later one can be looked up.
///
/// It keeps the states, so it takes each step once. `advent_automata::cycle` keeps only two.
///
/// ```
/// let doubling = advent_algo::Orbit::find(1, 1000, |digit| digit * 2 % 10).unwrap();
/// assert_eq!((doubling.lead_in(), doubling.period()), (1, 4));
/// assert_eq!(*doubling.after(1_000_000_000_000), 6);
/// assert!(advent_algo::Orbit::find(1, 1000, |count| count + 1).is_none());
/// ```
#[derive(Clone, Debug)]
pub struct Orbit<S> {
    states: IndexSet<S>,
    lead_in: usize,
}

impl<S: Hash + Eq> Orbit<S> {
    /// Steps from `start` until a state repeats, or gives `None` after `most_steps`.
    pub fn find(start: S, most_steps: usize, mut step: impl FnMut(&S) -> S) -> Option<Self> {
        let mut states = IndexSet::from_iter([start]);
        for latest in 0..most_steps {
            if let (lead_in, false) = states.insert_full(step(&states[latest])) {
                return Some(Self { states, lead_in });
            }
        }
        None
    }

    /// The steps before the cycle begins.
    pub fn lead_in(&self) -> usize {
        self.lead_in
    }

    /// The length of the cycle.
    pub fn period(&self) -> usize {
        self.states.len() - self.lead_in
    }

    /// The state after this many steps.
    pub fn after(&self, steps: u64) -> &S {
        let in_cycle = steps.saturating_sub(self.lead_in as u64);
        &self.states[(steps - in_cycle + in_cycle % self.period() as u64) as usize]
    }
}
