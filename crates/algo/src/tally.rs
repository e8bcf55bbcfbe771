//! Counting by kind: things that behave alike are kept as one number, however many there are.

use std::fmt;
use std::hash::Hash;

use num_traits::{PrimInt, Unsigned};

use crate::{IndexMap, IndexSet};

/// How many things there are of each kind. `C` is the type of the counts.
///
/// ```
/// use advent_algo::Tally;
///
/// // Each year a sapling becomes a tree, and a tree drops a sapling.
/// let wood: Tally<&str> = ["sapling"].into_iter().collect();
/// let year = |&kind: &&str| if kind == "tree" { vec!["tree", "sapling"] } else { vec!["tree"] };
/// let later = wood.after(50, year)?;
/// assert_eq!((later.count(&"tree"), later.total()?), (12_586_269_025, 20_365_011_074));
/// assert!(wood.after(100, year).is_err());
/// # Ok::<(), advent_algo::CountOverflow>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally<K, C = u64>(IndexMap<K, C>);

/// A count in a [`Tally`] outgrew its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountOverflow {
    bits: usize,
}

impl<K: Hash + Eq, C: PrimInt + Unsigned> Tally<K, C> {
    /// A tally of nothing.
    pub fn new() -> Self {
        Self(IndexMap::default())
    }

    /// Counts `count` more things of this kind.
    #[inline]
    pub fn add(&mut self, kind: K, count: C) -> Result<(), CountOverflow> {
        if !count.is_zero() {
            let so_far = self.0.entry(kind).or_insert(C::zero());
            *so_far = sum(*so_far, count)?;
        }
        Ok(())
    }

    /// How many things are of this kind.
    pub fn count(&self, kind: &K) -> C {
        self.0.get(kind).copied().unwrap_or(C::zero())
    }

    /// How many things there are in all.
    pub fn total(&self) -> Result<C, CountOverflow> {
        self.0.values().try_fold(C::zero(), |total, &count| sum(total, count))
    }

    /// Whether there is nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind of which there is any, with its count, in the order in which they first came up.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, C)> {
        self.0.iter().map(|(kind, &count)| (kind, count))
    }

    /// The tally after some steps, in each of which every thing is replaced by those that it
    /// `becomes`. That is asked only once for a kind, so a step is one pass over an array.
    pub fn after<I: IntoIterator<Item = K>>(
        &self,
        steps: u64,
        mut becomes: impl FnMut(&K) -> I,
    ) -> Result<Self, CountOverflow>
    where
        K: Clone,
    {
        self.try_after(steps, |kind| Ok(becomes(kind)))
    }

    /// Like [`after`](Self::after), for a rule that can fail. It is asked only about kinds that
    /// take a step.
    pub fn try_after<I: IntoIterator<Item = K>, E: From<CountOverflow>>(
        &self,
        steps: u64,
        mut becomes: impl FnMut(&K) -> Result<I, E>,
    ) -> Result<Self, E>
    where
        K: Clone,
    {
        let mut kinds: IndexSet<K> = self.0.keys().cloned().collect();
        let (mut counts, mut next) = (self.0.values().copied().collect::<Vec<_>>(), Vec::new());
        // A pair of indexes for each thing that a kind turns into, for the first `asked` kinds.
        let (mut descents, mut asked) = (Vec::new(), 0);
        for _ in 0..steps {
            for parent in asked..counts.len() {
                let children = becomes(&kinds[parent])?.into_iter();
                descents.extend(children.map(|child| (parent, kinds.insert_full(child).0)));
            }
            asked = counts.len();
            next.clear();
            next.resize(kinds.len(), C::zero());
            for &(parent, child) in &descents {
                next[child] = sum(next[child], counts[parent])?;
            }
            std::mem::swap(&mut counts, &mut next);
        }
        Ok(Self(kinds.into_iter().zip(counts).filter(|(_, count)| !count.is_zero()).collect()))
    }
}

impl<K: Hash + Eq, C: PrimInt + Unsigned> Default for Tally<K, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Counts the things one by one, which cannot fill 64 bits.
impl<K: Hash + Eq, C: PrimInt + Unsigned + From<u64>> FromIterator<K> for Tally<K, C> {
    fn from_iter<I: IntoIterator<Item = K>>(things: I) -> Self {
        let mut tally = Self::new();
        for kind in things {
            let count = tally.0.entry(kind).or_insert(C::zero());
            *count = *count + C::one();
        }
        tally
    }
}

#[inline]
fn sum<C: PrimInt>(one: C, other: C) -> Result<C, CountOverflow> {
    one.checked_add(&other).ok_or(CountOverflow { bits: 8 * size_of::<C>() })
}

impl fmt::Display for CountOverflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a count does not fit in {} bits", self.bits)
    }
}

impl std::error::Error for CountOverflow {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_the_counts_agrees_with_stepping_each_thing() {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..100 {
            let mut some_kinds = || (0..rng.usize(..4)).map(|_| rng.usize(..6)).collect();
            let (mut things, rules): (Vec<usize>, [Vec<usize>; 6]) =
                (some_kinds(), std::array::from_fn(|_| some_kinds()));
            let start: Tally<usize> = things.iter().copied().collect();
            for steps in 0..6 {
                let tally = start.after(steps, |&kind| rules[kind].clone()).unwrap();
                assert_eq!(tally.total(), Ok(things.len() as u64));
                for (kind, count) in tally.iter() {
                    assert!(count > 0);
                    assert_eq!(things.iter().filter(|&thing| thing == kind).count() as u64, count);
                }
                things = things.iter().flat_map(|&kind| rules[kind].clone()).collect();
            }
        }
    }

    #[test]
    fn a_rule_is_not_asked_about_the_kinds_at_the_end() {
        let mut asked = Vec::new();
        let later = Tally::<u8>::from_iter([0, 0, 1]).after(2, |&kind| {
            asked.push(kind);
            [kind + 1]
        });
        assert_eq!((later.unwrap().count(&2), asked), (2, vec![0, 1, 2]));
    }

    #[test]
    fn a_count_or_a_total_that_does_not_fit_is_an_error() {
        let mut tally = Tally::<char, u8>::new();
        assert_eq!([tally.add('a', 200), tally.add('b', 200)], [Ok(()); 2]);
        assert_eq!(tally.add('a', 56).unwrap_err().to_string(), "a count does not fit in 8 bits");
        assert!(tally.total().is_err());
    }
}
