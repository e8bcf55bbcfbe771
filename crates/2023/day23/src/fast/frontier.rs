//! The longest hike, by a sweep that takes in one junction at a time.
//!
//! Each path that the front cuts has a slot. Behind the front the hike is in pieces, and all that
//! matters of them is which slots each one joins. The piece from the start is joined to a slot of
//! its own, and the sweep stops short of the goal.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Trails;
use crate::{GOAL, START};

const MOST_STATES: usize = 200_000;
/// Summed over the sweep.
const MOST_WORK: usize = 50_000_000;
/// Slots count from 1, so that 0 means a path which is not taken.
const START_SLOT: u32 = 15;

/// Four bits for each slot, which hold the slot at the other end of its piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pieces(u64);

impl Pieces {
    fn mate(self, slot: u32) -> u32 {
        (self.0 >> (4 * slot) & 15) as u32
    }

    fn with(self, slot: u32, mate: u32) -> Self {
        Self(self.0 & !(15 << (4 * slot)) | u64::from(mate) << (4 * slot))
    }

    fn joining(self, one: u32, other: u32) -> Self {
        self.with(one, other).with(other, one)
    }
}

/// The junctions in an order that keeps the front short: next is the one that lengthens it least,
/// and of those the one beside the latest.
fn order(trails: &Trails) -> Vec<usize> {
    let mut growth = trails.0.iter().map(|paths| paths.len() as isize).collect_vec();
    let (mut is_done, mut beside, mut order) = (vec![false; growth.len()], vec![START], Vec::new());
    is_done[GOAL] = true;
    while let Some(index) =
        (0..beside.len()).min_by_key(|&index| (growth[beside[index]], Reverse(index)))
    {
        let junction = beside.remove(index);
        is_done[junction] = true;
        order.push(junction);
        for path in trails.0[junction].iter().filter(|path| !is_done[path.to]) {
            growth[path.to] -= 2;
            beside.retain(|&other| other != path.to);
            beside.push(path.to);
        }
    }
    order
}

/// `None` if the front grows too large, or there is no hike.
pub fn longest_hike(trails: &Trails) -> Option<u64> {
    let (mut slots, mut free) = (vec![0; 2 * trails.0.len()], (1..START_SLOT).collect_vec());
    let (mut states, mut next, mut work) = (vec![(Pieces(0), 0)], FxHashMap::default(), 0);
    for junction in order(trails) {
        let (mut behind, mut ahead) = (0_u64, Vec::new());
        for path in trails.0[junction].iter().sorted_by_key(|path| slots[path.id] == 0) {
            let slot = &mut slots[path.id];
            if *slot == 0 {
                *slot = free.pop()?;
                ahead.push((*slot, path.length));
            } else {
                behind |= 15 << (4 * *slot);
                free.push(*slot);
            }
        }
        let mut offer = |pieces, length: u64| {
            let best = next.entry(pieces).or_insert(length);
            *best = length.max(*best);
        };
        for &(pieces, length) in &states {
            // The slots by which the hike comes into this junction.
            let taken = pieces.0 & behind;
            let (one, rest) = (taken.trailing_zeros() / 4, Pieces(pieces.0 & !behind));
            if taken == 0 && junction != START {
                offer(pieces, length);
                for [&(a, first), &(b, second)] in ahead.iter().array_combinations() {
                    offer(pieces.joining(a, b), length + first + second);
                }
                continue;
            }
            let mate = if junction == START { START_SLOT } else { pieces.mate(one) };
            let others = Pieces(taken).with(one % 16, 0);
            let other = others.0.trailing_zeros() / 4;
            if others.0 == 0 {
                for &(slot, more) in &ahead {
                    offer(rest.joining(mate, slot), length + more);
                }
            } else if others.with(other, 0).0 == 0 && mate != other {
                offer(rest.joining(mate, pieces.mate(other)), length);
            }
        }
        work += next.len();
        if next.len() > MOST_STATES || work > MOST_WORK {
            return None;
        }
        states.clear();
        states.extend(next.drain());
    }
    // The goal has one path at most, so that is all that the front still cuts.
    states.iter().map(|&(_, length)| length).max()
}
