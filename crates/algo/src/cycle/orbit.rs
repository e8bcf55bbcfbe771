//! Processes that come back to a state that they were in before.

use std::hash::Hash;

use super::Error;
use crate::IndexSet;

/// Every state of a process up to its first repeat, from which any later one can be looked up.
///
/// It keeps the states, so it takes each step once. [`skip`](super::skip) keeps only two.
///
/// ```
/// let doubling = advent_algo::cycle::orbit(1, 1000, |digit| digit * 2 % 10).unwrap();
/// assert_eq!((doubling.lead_in(), doubling.period()), (1, 4));
/// assert_eq!(*doubling.after(1_000_000_000_000), 6);
/// assert!(advent_algo::cycle::orbit(1, 1000, |count| count + 1).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Orbit<S> {
    states: IndexSet<S>,
    lead_in: usize,
}

/// Steps from `start` until a state repeats, and keeps every state on the way.
pub fn orbit<S: Hash + Eq>(
    start: S,
    limit: u64,
    mut step: impl FnMut(&S) -> S,
) -> Result<Orbit<S>, Error> {
    let mut states = IndexSet::from_iter([start]);
    for latest in 0..limit {
        if let (lead_in, false) = states.insert_full(step(&states[latest as usize])) {
            return Ok(Orbit { states, lead_in });
        }
    }
    Err(Error::NoRepeat { limit })
}

impl<S: Hash + Eq> Orbit<S> {
    /// The [`orbit`] of `start`, if a state repeats within `most_steps`.
    pub fn find(start: S, most_steps: usize, step: impl FnMut(&S) -> S) -> Option<Self> {
        orbit(start, most_steps as u64, step).ok()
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
