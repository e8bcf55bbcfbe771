//! Reading a whole walk at once.
//!
//! Every step ends in `e` or `w`, and moves one along `q` unless it is `se` or `nw`. So where a
//! walk ends depends only on counts of letters and of pairs, which are counts of bits once each
//! letter has a mask.

use advent_kernels::simd::{self, Simd, SimdBase, SimdMask, dispatch, u8x64};
use nom::IResult;

use super::Hex;
use super::direction::POINTY_NAMES;
use crate::syntax::{SyntaxError, expected};

const BLOCK: usize = 64;

/// A nom parser of one or more [`Pointy`](super::Pointy) steps with nothing between them. It gives
/// the hexagon where they end, starting from the origin.
///
/// ```
/// use advent_grid::hex::{self, Hex};
///
/// assert_eq!(hex::walk::<()>("eenew\nw"), Ok(("\nw", Hex::new(2, -1))));
/// ```
#[inline]
pub fn walk<'a, E: SyntaxError<'a>>(input: &'a str) -> IResult<&'a str, Hex, E> {
    let (length, end) = whole_steps(input.as_bytes());
    let rest = &input[length..];
    if length == 0 || rest.starts_with(|next: char| next.is_alphanumeric()) {
        return Err(expected(POINTY_NAMES, rest));
    }
    Ok((rest, end))
}

/// The length of the steps at the start of `text`, and their sum.
fn whole_steps(text: &[u8]) -> (usize, Hex) {
    dispatch!(simd::level(), simd => sum_blocks(simd, text))
}

#[inline(always)]
fn sum_blocks<S: Simd>(simd: S, text: &[u8]) -> (usize, Hex) {
    let (mut length, mut end) = (0, Hex::ORIGIN);
    loop {
        let rest = &text[length..];
        let block = if let Some(block) = rest.get(..BLOCK) {
            u8x64::from_slice(simd, block)
        } else {
            let mut padded = [0; BLOCK];
            padded[..rest.len()].copy_from_slice(rest);
            u8x64::from_slice(simd, &padded)
        };
        let (east, west) = (block.simd_eq(b'e').to_bitmask(), block.simd_eq(b'w').to_bitmask());
        let (north, south) = (block.simd_eq(b'n').to_bitmask(), block.simd_eq(b's').to_bitmask());
        let step_ends = east | west;
        let taken = (step_ends | ((north | south) & step_ends >> 1)).trailing_ones();
        let in_steps = !u64::MAX.unbounded_shl(taken);
        let count = |letters: u64| i64::from((letters & in_steps).count_ones());
        end += Hex::new(
            count(east & !(south << 1)) - count(west & !(north << 1)),
            count(south) - count(north),
        );
        length += taken as usize;
        // The block's last byte may be the first half of a step.
        if (taken as usize) < BLOCK - 1 {
            return (length, end);
        }
    }
}
