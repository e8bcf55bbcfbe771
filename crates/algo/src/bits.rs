//! Integers as small sets.

use num_traits::{PrimInt, Unsigned};

/// The places of the set bits, lowest first.
///
/// ```
/// assert!(advent_algo::ones(0b10_0101_u32).eq([0, 2, 5]));
/// ```
#[inline(always)]
pub fn ones<T: PrimInt + Unsigned>(mut set: T) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if set.is_zero() {
                return None;
            }
            let lowest = set.trailing_zeros() as usize;
            set = set & (set - T::one());
            Some(lowest)
        },
    )
}
