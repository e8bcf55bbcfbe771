//! Sets of integers that come in long runs.

use std::ops::RangeInclusive;

use num_traits::{AsPrimitive, PrimInt};

/// A set of integers of up to 64 bits, kept as sorted ranges that neither overlap nor touch.
///
/// ```
/// use advent_algo::RangeSet;
///
/// let mut booked: RangeSet<u32> = [10..=19, 1..=3, 15..=25].into_iter().collect();
/// booked.insert(4..=5);
/// assert!(booked.ranges().eq([1..=5, 10..=25]));
/// assert_eq!((booked.count(), booked.contains(7)), (21, false));
///
/// booked.remove(12..=20);
/// assert!(booked.gaps(0..=22).eq([0..=0, 6..=9, 12..=20]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RangeSet<T>(Vec<(T, T)>);

impl<T: PrimInt + AsPrimitive<i128>> RangeSet<T> {
    /// Adds the numbers in `range`. To add many ranges, `collect` is faster.
    pub fn insert(&mut self, range: RangeInclusive<T>) {
        *self = self.ranges().chain([range]).collect();
    }

    /// Takes out the numbers in `range`.
    pub fn remove(&mut self, range: RangeInclusive<T>) {
        let everything = || T::min_value()..=T::max_value();
        let absent: Self = self.gaps(everything()).chain([range]).collect();
        *self = absent.gaps(everything()).collect();
    }

    /// Whether `number` is in the set.
    #[inline]
    pub fn contains(&self, number: T) -> bool {
        let below = self.0.partition_point(|&(_, last)| last < number);
        self.0.get(below).is_some_and(|&(first, _)| first <= number)
    }

    /// How many numbers are in the set.
    pub fn count(&self) -> u128 {
        self.0.iter().map(|&(first, last)| (last.as_() - first.as_() + 1).unsigned_abs()).sum()
    }

    /// The runs of the set, lowest first.
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<T>> {
        self.0.iter().map(|&(first, last)| first..=last)
    }

    /// The runs of the numbers `within` that are not in the set, lowest first.
    pub fn gaps(&self, within: RangeInclusive<T>) -> impl Iterator<Item = RangeInclusive<T>> {
        let (low, high) = within.into_inner();
        let firsts = self.0.iter().map(|(_, last)| last.checked_add(&T::one()));
        let lasts = self.0.iter().map(|(first, _)| first.checked_sub(&T::one()));
        let ends = [Some(low)].into_iter().chain(firsts).zip(lasts.chain([Some(high)]));
        ends.filter_map(move |(first, last)| Some(first?.max(low)..=last?.min(high)))
            .filter(|gap| !gap.is_empty())
    }
}

impl<T: PrimInt> FromIterator<RangeInclusive<T>> for RangeSet<T> {
    fn from_iter<I: IntoIterator<Item = RangeInclusive<T>>>(ranges: I) -> Self {
        let ranges = ranges.into_iter().filter(|range| !range.is_empty());
        let mut runs: Vec<_> = ranges.map(RangeInclusive::into_inner).collect();
        runs.sort_unstable();
        runs.dedup_by(|(first, last), (_, reach)| {
            let joins = *first <= reach.saturating_add(T::one());
            if joins {
                *reach = (*reach).max(*last);
            }
            joins
        });
        Self(runs)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn agrees_with_a_set_of_every_number() {
        let mut rng = fastrand::Rng::with_seed(0);
        let (mut set, mut plain) = (RangeSet::default(), BTreeSet::new());
        for _ in 0..500 {
            let mut end = || (rng.i16(-150..150)).clamp(-128, 127) as i8;
            let (range, window) = (end()..=end(), end()..=end());
            if rng.bool() {
                set.insert(range.clone());
                plain.extend(range);
            } else {
                set.remove(range.clone());
                plain.retain(|number| !range.contains(number));
            }
            assert!(set.ranges().flatten().eq(plain.iter().copied()));
            assert_eq!(set.count(), plain.len() as u128);
            assert!(set.gaps(window.clone()).flatten().eq(window.filter(|&n| !set.contains(n))));
        }
    }
}
