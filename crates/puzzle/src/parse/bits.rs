//! Rows of two symbols, read as bits eight characters at a time.

use super::{Expected, Mismatch, TextParser};

const ONES: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this gathers the low bit of every byte in the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// Exactly `width` characters, each the ASCII `zero` or `one`, as bits with the first lowest.
/// `what` names the two in errors.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// let row = || bit_row("`.` or `#`", 10, *b".#");
/// assert_eq!(parse_all(row(), "##.......#"), Ok(0b10_0000_0011));
///
/// let error = parse_all(row(), "##......+#").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 9: expected `.` or `#`, found `+`");
/// ```
///
/// # Panics
/// If `width` is over 64, or the symbols are not two different ASCII characters.
#[inline(always)]
pub fn bit_row<'a>(
    what: &'static str,
    width: usize,
    [zero, one]: [u8; 2],
) -> impl TextParser<'a, u64> {
    assert!(width <= 64 && zero != one && (zero | one).is_ascii());
    let difference = zero ^ one;
    #[inline(always)]
    move |input: &'a str| {
        let mut row = 0;
        for start in (0..width).step_by(8) {
            let ahead = &input.as_bytes()[start..];
            let bytes = ahead.first_chunk().copied().unwrap_or_else(|| padded(ahead));
            let wanted = u64::MAX >> (8 * (start + 8).saturating_sub(width));
            let changes = (u64::from_le_bytes(bytes) ^ (ONES * u64::from(zero))) & wanted;
            let bits = changes >> difference.trailing_zeros() & ONES;
            let faults = changes ^ bits.wrapping_mul(difference.into());
            if faults != 0 {
                let rest = &input[start + faults.trailing_zeros() as usize / 8..];
                return Err(nom::Err::Error(Mismatch::new(rest, Expected::Thing(what))));
            }
            row |= bits.wrapping_mul(GATHER) >> 56 << start;
        }
        Ok((&input[width..], row))
    }
}

/// The end of an input, filled up with a byte that is no symbol.
#[cold]
fn padded(bytes: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(u8::MAX))
}
