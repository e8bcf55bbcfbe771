//! Running a process until it stops or repeats, and skipping ahead once it does.
//!
//! Whole states are compared exactly, and only a few are kept at a time: each is compared with one
//! checkpoint, which moves up whenever the number of steps has doubled (Brent's method). A cycle
//! is so noticed within three times the steps that its first repeat takes. Each function gives up
//! after searching for `limit` steps. Only [`orbit`] keeps every state, and so takes each step once.
//!
//! For a pattern that travels, keep its shape as the state, moved to some standard place, and let
//! the step also say how far that place moved.

mod orbit;
mod shift;
#[cfg(test)]
mod tests;

use std::fmt;

pub use orbit::{Orbit, orbit};
pub use shift::Shift;

/// Why a run has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The state never settles, because it goes round a cycle.
    Oscillates {
        /// The length of the cycle, at least 2.
        period: u64,
    },
    /// No repeat was seen.
    NoRepeat {
        /// The steps that were tried.
        limit: u64,
    },
    /// A travelling pattern goes further than a [`Shift`] can say.
    TooFar,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Oscillates { period } => {
                write!(f, "the pattern never settles: it repeats every {period} steps")
            }
            Self::NoRepeat { limit } => {
                write!(f, "the pattern is not seen to repeat within the limit of {limit} steps")
            }
            Self::TooFar => f.write_str("the pattern travels beyond 64-bit coordinates"),
        }
    }
}

impl std::error::Error for Error {}

/// The loop that a run ends in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle<S, P = ()> {
    /// The first state that comes round again.
    pub state: S,
    /// The steps from the beginning to that state.
    pub start: u64,
    /// The steps from that state to its return.
    pub period: u64,
    /// How far the pattern moves in one period.
    pub shift: P,
}

/// Steps until nothing changes. Gives the final state and the number of steps that changed it.
///
/// ```
/// use advent_algo::cycle::{Error, settle};
///
/// assert_eq!(settle(20, 100, |n| n / 2), Ok((0, 5)));
/// assert_eq!(settle(20, 100, |n| -n), Err(Error::Oscillates { period: 2 }));
/// ```
pub fn settle<S: Clone + PartialEq>(
    mut state: S,
    limit: u64,
    mut step: impl FnMut(&S) -> S,
) -> Result<(S, u64), Error> {
    let mut checkpoint = Checkpoint::new(&state);
    for steps in 0..limit {
        let next = step(&state);
        if next == state {
            return Ok((state, steps));
        }
        if let Some(period) = checkpoint.period(&next) {
            return Err(Error::Oscillates { period });
        }
        state = next;
    }
    Err(Error::NoRepeat { limit })
}

/// Finds the cycle that `state` leads into.
///
/// ```
/// let cycle = advent_algo::cycle::find(1, 100, |n| n * 2 % 20).unwrap();
/// // 1, 2, 4, 8, 16, 12, 4, ...
/// assert_eq!((cycle.state, cycle.start, cycle.period), (4, 2, 4));
/// ```
pub fn find<S: Clone + PartialEq>(
    state: S,
    limit: u64,
    mut step: impl FnMut(&S) -> S,
) -> Result<Cycle<S>, Error> {
    find_shifted(state, limit, |state| (step(state), ()))
}

/// Like [`find`], for a shape whose `step` also says how far it moved.
///
/// ```
/// let limp = |&left: &bool| (!left, if left { 1_i64 } else { 2 });
/// let cycle = advent_algo::cycle::find_shifted(true, 100, limp).unwrap();
/// assert_eq!((cycle.period, cycle.shift), (2, 3));
/// ```
pub fn find_shifted<S: Clone + PartialEq, P: Shift>(
    mut shape: S,
    limit: u64,
    mut step: impl FnMut(&S) -> (S, P),
) -> Result<Cycle<S, P>, Error> {
    let mut scout = Traveller::new(shape.clone());
    let (period, shift) = scout.seek(limit, &mut step)?.ok_or(Error::NoRepeat { limit })?;

    // Two runs that are a period apart first agree where the cycle starts.
    let mut ahead = (0..period).fold(shape.clone(), |shape, _| step(&shape).0);
    let mut start = 0;
    while shape != ahead {
        (shape, ahead) = (step(&shape).0, step(&ahead).0);
        start += 1;
    }
    Ok(Cycle { state: shape, start, period, shift })
}

/// The state after `steps` steps, leaving out whole turns of a cycle. No cycle is needed if `steps`
/// is within the limit.
///
/// ```
/// let last_digits = advent_algo::cycle::skip(1, 10_u64.pow(18), 1000, |n| n * 2 % 100);
/// assert_eq!(last_digits, Ok(76));
/// ```
pub fn skip<S: Clone + PartialEq>(
    state: S,
    steps: u64,
    limit: u64,
    mut step: impl FnMut(&S) -> S,
) -> Result<S, Error> {
    skip_shifted(state, steps, limit, |state| (step(state), ())).map(|(state, ())| state)
}

/// Like [`skip`], for a shape whose `step` also says how far it moved. Gives the final shape and
/// its whole movement.
///
/// ```
/// let limp = |&left: &bool| (!left, if left { 1_i64 } else { 2 });
/// let end = advent_algo::cycle::skip_shifted(true, 2_000_000_001, 100, limp);
/// assert_eq!(end, Ok((false, 3_000_000_001)));
/// ```
pub fn skip_shifted<S: Clone + PartialEq, P: Shift>(
    shape: S,
    steps: u64,
    limit: u64,
    mut step: impl FnMut(&S) -> (S, P),
) -> Result<(S, P), Error> {
    let mut traveller = Traveller::new(shape);
    match traveller.seek(steps.min(limit), &mut step)? {
        Some((period, shift)) => {
            let left = steps - traveller.steps;
            traveller.place = moved(traveller.place, shift, (left / period).into())?;
            (0..left % period).try_for_each(|_| traveller.advance(&mut step))?;
        }
        None if steps > limit => return Err(Error::NoRepeat { limit }),
        None => {}
    }
    Ok((traveller.shape, traveller.place))
}

/// An earlier state to compare each new one with.
struct Checkpoint<S> {
    state: S,
    age: u64,
    lifetime: u64,
}

impl<S: Clone + PartialEq> Checkpoint<S> {
    fn new(state: &S) -> Self {
        Self { state: state.clone(), age: 0, lifetime: 1 }
    }

    /// Takes in the state after one more step, and gives the period if it is a repeat.
    fn period(&mut self, next: &S) -> Option<u64> {
        self.age += 1;
        if *next == self.state {
            return Some(self.age);
        }
        if self.age == self.lifetime {
            self.state.clone_from(next);
            (self.age, self.lifetime) = (0, 2 * self.lifetime);
        }
        None
    }
}

/// A shape, and how far it has come.
struct Traveller<S, P> {
    shape: S,
    place: P,
    steps: u64,
}

impl<S: Clone + PartialEq, P: Shift> Traveller<S, P> {
    fn new(shape: S) -> Self {
        Self { shape, place: P::default(), steps: 0 }
    }

    fn advance(&mut self, step: &mut impl FnMut(&S) -> (S, P)) -> Result<(), Error> {
        let (shape, shift) = step(&self.shape);
        *self = Self { shape, place: moved(self.place, shift, 1)?, steps: self.steps + 1 };
        Ok(())
    }

    /// Advances until a repeat is seen, and gives its period and shift.
    fn seek(
        &mut self,
        limit: u64,
        step: &mut impl FnMut(&S) -> (S, P),
    ) -> Result<Option<(u64, P)>, Error> {
        let mut checkpoint = Checkpoint::new(&self.shape);
        let mut checkpoint_place = self.place;
        while self.steps < limit {
            self.advance(step)?;
            if let Some(period) = checkpoint.period(&self.shape) {
                return Ok(Some((period, moved(self.place, checkpoint_place, -1)?)));
            }
            if checkpoint.age == 0 {
                checkpoint_place = self.place;
            }
        }
        Ok(None)
    }
}

#[inline]
fn moved<P: Shift>(place: P, shift: P, times: i128) -> Result<P, Error> {
    place.moved(shift, times).ok_or(Error::TooFar)
}
