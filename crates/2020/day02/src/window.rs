//! Judges a line that fits in one vector. Each kind of character becomes a set of bits, so neither the
//! length of a number nor that of the password causes a branch.

use advent_kernels::simd::{self, *};

use crate::Accepted;

const WINDOW: usize = 32;

/// Judges lines until one is long, wrong or near the end, and gives the text from that line on.
pub fn judge_short_lines<'a>(input: &'a str, accepted: &mut Accepted) -> &'a str {
    &input[dispatch!(simd::level(), simd => judge_lines(simd, input.as_bytes(), accepted))..]
}

#[inline(always)]
fn judge_lines<S: Simd>(simd: S, text: &[u8], accepted: &mut Accepted) -> usize {
    let mut done = 0;
    while let Some(window) = text[done..].first_chunk::<WINDOW>() {
        let bytes = u8x32::from_slice(simd, window);
        let digits = (bytes - b'0').simd_le(9).to_bitmask();
        let letters = (bytes - b'a').simd_le(25).to_bitmask();
        let end = (bytes.simd_eq(b'\n').to_bitmask() | 1 << WINDOW).trailing_zeros() as usize;
        // Numbers have one or two digits.
        let dash = 1 + (digits >> 1 & 1) as usize;
        let space = dash + 2 + (digits >> (dash + 2) & 1) as usize;
        let start = space + 4;
        let line = (1 << end) - 1;
        let password = line >> start << start;
        let (low, high) =
            (number_before(window, dash, dash), number_before(window, space, space - dash - 1));
        let is_well_formed = (digits & line == ((1 << space) - 1) ^ 1 << dash)
            & (letters & line == password | 2 << space)
            & (window[dash] == b'-')
            & (window[space] == b' ')
            & (window[space + 2..start] == *b": ")
            & (password != 0)
            & (1 <= low)
            & (low <= high);
        let has_next_line = digits >> end & 2 != 0;
        if !(is_well_formed & has_next_line & (high < u64::BITS)) {
            break;
        }
        let places = (bytes.simd_eq(window[space + 1]).to_bitmask() & password) >> (start - 1);
        accepted.by_count +=
            usize::from((low <= places.count_ones()) & (places.count_ones() <= high));
        accepted.by_place += ((places >> low ^ places >> high) & 1) as usize;
        done += end + 1;
    }
    done
}

#[inline(always)]
fn number_before(window: &[u8; WINDOW], end: usize, digits: usize) -> u32 {
    let digit = |at: usize| u32::from(window[at] & 0xf);
    (digits as u32 - 1) * 10 * digit(end - digits) + digit(end - 1)
}
