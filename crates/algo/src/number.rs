//! Divisors and modular arithmetic. Nothing here overflows silently.

use std::fmt;

use num_integer::Integer;
pub use num_integer::gcd;

/// The least common multiple, if it fits 64 bits. That of no numbers is 1.
///
/// ```
/// use advent_algo::number::{gcd, lcm};
///
/// assert_eq!((gcd(12, 18), lcm([4, 6, 10])), (6, Some(60)));
/// assert_eq!(lcm([u64::MAX, 2]), None);
/// ```
pub fn lcm(numbers: impl IntoIterator<Item = u64>) -> Option<u64> {
    let widen = |so_far: u64, number| (so_far / gcd(so_far, number).max(1)).checked_mul(number);
    numbers.into_iter().try_fold(1, widen)
}

/// `a * b`, modulo `modulus`.
#[inline]
pub fn mod_mul(a: u64, b: u64, modulus: u64) -> u64 {
    // The narrow case is a multiplication once the modulus is known, and the wide one is a call.
    a.checked_mul(b).map_or_else(
        || (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
        |product| product % modulus,
    )
}

/// `base` to the power of `exponent`, modulo `modulus`.
///
/// ```
/// assert_eq!(advent_algo::number::mod_pow(2, 1_000_000_006, 1_000_000_007), 1);
/// ```
#[inline]
pub fn mod_pow(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mod_mul(power, base, modulus);
        }
        (base, exponent) = (mod_mul(base, base, modulus), exponent / 2);
    }
    power
}

/// The number that gives 1 when multiplied by `number`, modulo `modulus`, if they share no factor.
///
/// ```
/// use advent_algo::number::mod_inverse;
///
/// assert_eq!((mod_inverse(3, 10), mod_inverse(4, 10)), (Some(7), None));
/// ```
pub fn mod_inverse(number: u64, modulus: u64) -> Option<u64> {
    let euclid = i128::from(number).extended_gcd(&modulus.into());
    Some(euclid.x.checked_rem_euclid(modulus.into())? as u64).filter(|_| euclid.gcd == 1)
}

/// Why [`chinese_remainder`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRemainder {
    /// Two moduli share a factor, and their remainders disagree on it. Or a modulus is 0.
    Contradiction,
    /// The least common multiple of the moduli needs more than 128 bits.
    TooLarge,
}

impl fmt::Display for NoRemainder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Contradiction => "the cycles never line up",
            Self::TooLarge => "the cycles' common period does not fit 128 bits",
        })
    }
}

impl std::error::Error for NoRemainder {}

/// The least number that leaves each `(remainder, modulus)`, and the period at which such numbers
/// recur. The moduli may share factors.
///
/// ```
/// use advent_algo::number::{NoRemainder, chinese_remainder};
///
/// assert_eq!(chinese_remainder([(3, 4), (5, 6)]), Ok((11, 12)));
/// assert_eq!(chinese_remainder([(3, 4), (2, 6)]), Err(NoRemainder::Contradiction));
/// ```
pub fn chinese_remainder(
    congruences: impl IntoIterator<Item = (u64, u64)>,
) -> Result<(u128, u128), NoRemainder> {
    congruences.into_iter().try_fold((0_u128, 1_u128), |(least, period), (remainder, modulus)| {
        let wide = u128::from(modulus);
        let stride = period.checked_rem(wide).ok_or(NoRemainder::Contradiction)? as u64;
        let shortfall = ((u128::from(remainder) + wide - least % wide) % wide) as u64;
        let shared = gcd(stride, modulus);
        let growth = modulus / shared;
        let inverse =
            mod_inverse(stride / shared, growth).filter(|_| shortfall.is_multiple_of(shared));
        let periods =
            mod_mul(shortfall / shared, inverse.ok_or(NoRemainder::Contradiction)?, growth);
        let longer = period.checked_mul(growth.into()).ok_or(NoRemainder::TooLarge)?;
        Ok((least + period * u128::from(periods), longer))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remainders_agree_with_counting_up() {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..2000 {
            let wanted = [(); 3].map(|()| (rng.u64(..20), rng.u64(1..13)));
            let period = lcm(wanted.map(|(_, modulus)| modulus)).unwrap();
            let least = (0..period).find(|n| wanted.iter().all(|(r, m)| n % m == r % m));
            let expected = least.map(|least| (least.into(), period.into()));
            assert_eq!(chinese_remainder(wanted).ok(), expected, "{wanted:?}");
        }
    }

    #[test]
    fn wide_moduli_are_exact_or_refused() {
        let [a, b, c] = [u64::MAX, u64::MAX - 1, u64::MAX - 2];
        let period = u128::from(a) * u128::from(b);
        assert_eq!(chinese_remainder([(a - 1, a), (b - 1, b)]), Ok((period - 1, period)));
        assert_eq!(chinese_remainder([(0, a), (0, b), (0, c)]), Err(NoRemainder::TooLarge));
    }
}
