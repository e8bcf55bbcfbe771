//! The row splits into pieces that never affect each other again, and there are few kinds, so those
//! are counted.
//!
//! A piece's last digit never changes, so a cut holds if what follows can never come to start with
//! that digit. Conway showed that any row soon falls into about a hundred kinds of piece. They are
//! found here as they turn up.

use advent_algo::{Names, Tally};
use advent_puzzle::Result;

use crate::{Digits, runs, say};

/// Once no run is longer than this, none ever is again.
const LONGEST_RUN: usize = 3;

/// Whether a digit is never the length of a run.
fn is_inert(digit: u8) -> bool {
    !matches!(digit, b'1'..=b'3')
}

/// Whether the row starts in one of the ways that lead only to each other, and so never to a 2.
fn never_starts_with_two(digits: &[u8]) -> bool {
    let mut runs = runs(digits);
    match (runs.next(), runs.next().map_or(0, <[u8]>::len)) {
        (None | Some(b"111"), _) => true,
        (Some(b"1"), second) => second == 1,
        (Some(b"3"), second) => second != 3,
        (Some(run), _) => run.len() == 1 && is_inert(run[0]),
    }
}

fn stay_apart(last: u8, rest: &[u8]) -> bool {
    match last {
        b'2' => never_starts_with_two(rest),
        b'1' | b'3' => rest.strip_prefix(b"22").is_some_and(never_starts_with_two),
        _ => rest[0] != last,
    }
}

/// Cuts up a row with no long run, and gives the kind of each piece.
fn pieces(digits: &[u8], kinds: &mut Names<Vec<u8>>) -> Vec<usize> {
    let is_cut = |&end: &usize| end == digits.len() || stay_apart(digits[end - 1], &digits[end..]);
    let mut start = 0;
    let piece = |end| kinds.intern(digits[std::mem::replace(&mut start, end)..end].to_vec());
    (1..=digits.len()).filter(is_cut).map(piece).collect()
}

pub fn length_after(Digits(first): &Digits, mut steps: u32) -> Result<u128> {
    let mut row = first.clone();
    while steps > 0 && runs(&row).any(|run| run.len() > LONGEST_RUN) {
        (row, steps) = (say(&row), steps - 1);
    }
    let mut kinds = Names::new();
    let start: Tally<usize, u128> = pieces(&row, &mut kinds).into_iter().collect();
    let end = start.after(steps.into(), |&kind| pieces(&say(kinds.name(kind)), &mut kinds))?;
    Ok(end.iter().map(|(&kind, count)| kinds.name(kind).len() as u128 * count).sum())
}
