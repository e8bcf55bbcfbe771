//! Tries each run only where the others still fit round it, so that one count for each amount of
//! slack is enough.

use num_traits::{PrimInt, Unsigned};

use crate::Record;

/// The number of arrangements, or `None` if that is too large. Nearly all rows need only 64 bits.
#[inline]
pub fn arrangements(record: &Record, folds: usize) -> Option<u128> {
    count::<u64>(record, folds).map(u128::from).or_else(|| count(record, folds))
}

/// For each spring, and one past the end, the longest run that can end just before it. A spring
/// that is damaged cannot follow a run, and has -1.
#[inline]
fn room(record: &Record, folds: usize) -> Vec<i16> {
    let (mut room, mut length) = (Vec::with_capacity((record.springs.len() + 1) * folds), 0);
    for _ in 0..folds {
        room.extend(record.springs.bytes().chain([b'?']).map(|spring| {
            let before = length;
            length = (length + 1) * i16::from(spring != b'.');
            if spring == b'#' { -1 } else { before }
        }));
    }
    room
}

fn count<T: PrimInt + Unsigned>(record: &Record, folds: usize) -> Option<T> {
    let room = room(record, folds);
    let Some(slack) = room.len().checked_sub(record.length_needed(folds)) else {
        return Some(T::zero());
    };
    let mut ways = vec![T::zero(); slack + 1];
    ways[..=room[..slack].iter().take_while(|&&room| room >= 0).count()].fill(T::one());
    let mut earliest = 0;
    for &run in record.runs.iter().cycle().take(folds * record.runs.len()) {
        earliest += usize::from(run) + 1;
        let mut so_far = T::zero();
        for (ways, &room) in ways.iter_mut().zip(&room[earliest - 1..]) {
            let ending_here = select(room >= run as i16, *ways);
            so_far = select(room >= 0, so_far).saturating_add(ending_here);
            *ways = so_far;
        }
    }
    Some(ways[slack]).filter(|&ways| ways < T::max_value())
}

/// The springs follow no pattern, so a branch here would more than double the time.
fn select<T: PrimInt>(is_possible: bool, ways: T) -> T {
    std::hint::select_unpredictable(is_possible, ways, T::zero())
}
