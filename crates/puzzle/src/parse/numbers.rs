//! Decimal numbers, checked against their type's range.

use std::ops::RangeInclusive;

use super::{Expected, Mismatch, Parsed, TextParser};

/// The most digits that cannot overflow an `i64`.
const SAFE_DIGITS: usize = 18;

/// An integer type of up to 64 bits.
pub trait Number: Copy + PartialOrd + TryFrom<i64> + std::str::FromStr + sealed::Bounded {}

mod sealed {
    pub trait Bounded: Sized {
        const RANGE: std::ops::RangeInclusive<Self>;
        const SIGNED: bool;
        fn widen(self) -> i128;
    }
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Number for $type {}

        impl sealed::Bounded for $type {
            const RANGE: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            const SIGNED: bool = Self::MIN != 0;
            #[allow(clippy::cast_lossless, reason = "`From` is missing for the pointer-sized types")]
            fn widen(self) -> i128 {
                self as i128
            }
        }
    )*};
}

numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// A decimal number. A signed type also takes a leading `+` or `-`.
#[inline(always)]
pub fn number<T: Number>(input: &str) -> Parsed<'_, T> {
    within(&T::RANGE, input)
}

/// A decimal number in `range`. One outside it is an error that states the range.
#[inline(always)]
pub fn number_in<'a, T: Number>(range: RangeInclusive<T>) -> impl TextParser<'a, T> {
    #[inline(always)]
    move |input| within(&range, input)
}

#[inline(always)]
fn within<'a, T: Number>(range: &RangeInclusive<T>, input: &'a str) -> Parsed<'a, T> {
    let bytes = input.as_bytes();
    let negative = T::SIGNED && bytes.first() == Some(&b'-');
    let start = usize::from(negative | (T::SIGNED && bytes.first() == Some(&b'+')));
    let (mut end, mut magnitude) = (start, 0_i64);
    while let Some(digit @ 0..=9) = bytes.get(end).map(|byte| byte.wrapping_sub(b'0')) {
        magnitude = magnitude.wrapping_mul(10).wrapping_add(digit.into());
        end += 1;
    }
    let value = match end.wrapping_sub(start) {
        0 => return Err(nom::Err::Error(Mismatch::new(input, Expected::Thing("a number")))),
        1..=SAFE_DIGITS => {
            T::try_from(if negative { magnitude.wrapping_neg() } else { magnitude }).ok()
        }
        _ => long_number(&input[..end]),
    };
    match value {
        Some(value) if range.contains(&value) => Ok((&input[end..], value)),
        _ => {
            let expected = between(*range.start(), *range.end());
            Err(nom::Err::Failure(Mismatch::new(input, expected)))
        }
    }
}

#[cold]
fn long_number<T: Number>(digits: &str) -> Option<T> {
    digits.parse().ok()
}

#[cold]
fn between<T: Number>(low: T, high: T) -> Expected {
    Expected::Between(Box::new([low.widen(), high.widen()]))
}
