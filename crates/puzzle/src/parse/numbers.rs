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

/// Two numbers with a dash between them, the lower first.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// assert_eq!(parse_all(number_range::<u8>, "3-14"), Ok(3..=14));
/// assert!(parse_all(number_range::<u8>, "14-3").is_err());
/// ```
#[inline]
pub fn number_range<T: Number>(input: &str) -> Parsed<'_, RangeInclusive<T>> {
    use nom::Parser;

    match (number, super::literal("-"), number).parse(input)? {
        (rest, (first, _, last)) if first <= last => Ok((rest, first..=last)),
        _ => Err(super::reject(input, "this range ends before it starts")),
    }
}

/// All the integers in `text`, whatever is between them. For a signed type, a `-` is a sign unless
/// it follows a letter or a digit.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// assert_eq!(integers::<i32>("x=-3..14, moves 2-5"), Ok(vec![-3, 14, 2, 5]));
///
/// let error = integers::<u8>("7 and\nthen 300").unwrap_err().to_string();
/// assert_eq!(error, "line 2, column 6: expected a number from 0 to 255, found `300`");
/// ```
pub fn integers<T: Number>(text: &str) -> crate::Result<Vec<T>> {
    let every = |mut rest| {
        let mut found = Vec::new();
        while let Some(digit) = str::bytes(rest).position(|byte| byte.is_ascii_digit()) {
            let before = &text.as_bytes()[..text.len() - rest.len() + digit];
            let is_sign = |before: &[u8]| !before.last().is_some_and(u8::is_ascii_alphanumeric);
            let is_negative = T::SIGNED && before.strip_suffix(b"-").is_some_and(is_sign);
            let value;
            (rest, value) = number(&rest[digit - usize::from(is_negative)..])?;
            found.push(value);
        }
        Ok(("", found))
    };
    super::parse_all(every, text)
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
