//! The stack without branches, and part 2 a stretch at a time.
//!
//! In a polymer that has reacted, units can react only across the gaps that a letter leaves, so the
//! stretches between are stacked whole.

use crate::POLARITY;

pub fn react(units: &[u8]) -> Vec<u8> {
    // The stack rests on a zero, which reacts with nothing.
    let (mut stack, mut top) = (vec![0; units.len() + 1], 0);
    for &unit in units {
        let reacts = stack[top] == unit ^ POLARITY;
        // Writing the unit either way saves a branch that cannot be predicted.
        stack[top + 1] = unit;
        top = top.wrapping_add_signed(if reacts { -1 } else { 1 });
    }
    stack[1..=top].to_vec()
}

/// How much is left of a reacted polymer without the units at `gaps`.
fn length_without(units: &[u8], gaps: &[usize]) -> usize {
    let (mut stack, mut start) = (Vec::with_capacity(units.len()), 0);
    for &end in gaps.iter().chain([&units.len()]) {
        while start < end && stack.pop_if(|top| *top == units[start] ^ POLARITY).is_some() {
            start += 1;
        }
        stack.extend_from_slice(&units[start..end]);
        start = end + 1;
    }
    stack.len()
}

/// The least that is left of a reacted polymer without one letter.
pub fn shortest(units: &[u8]) -> usize {
    let mut places = [const { Vec::new() }; 26];
    for (place, unit) in units.iter().enumerate() {
        places[usize::from((unit | POLARITY) - b'a')].push(place);
    }
    places.iter().map(|gaps| length_without(units, gaps)).fold(usize::MAX, usize::min)
}
