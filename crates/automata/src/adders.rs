//! Counting neighbours for many cells at once. Each bit position of a word is one cell, and a
//! count is spread over several words, one for each binary digit.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A word of cells: an integer or a vector of them.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>> Bits
    for T
{
}

/// The ones and twos digits of `a + b`.
#[inline(always)]
pub fn sum2<T: Bits>(a: T, b: T) -> (T, T) {
    (a ^ b, a & b)
}

/// The ones and twos digits of `a + b + c`.
#[inline(always)]
pub fn sum3<T: Bits>(a: T, b: T, c: T) -> (T, T) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}
