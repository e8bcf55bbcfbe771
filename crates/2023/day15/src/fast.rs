//! Avoids branches on a label's length and on a step's sign, which a processor cannot foresee.
//!
//! Part 2 never searches a box. Its lenses lie in the order in which they came, so one table of labels
//! and times of arrival stands for all the boxes.

use std::array;
use std::hash::Hash;
use std::hint::select_unpredictable;

use advent_puzzle::Result;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{BOXES, Operation, Sequence, Step, hash};

const LONGEST_PACKED: usize = 7;
const USUAL_LABELS: usize = 600;
/// The time of arrival of a lens that has been taken out.
const ABSENT: usize = usize::MAX;

/// The sum of the hashes of some steps, which are fed to it as text.
#[derive(Default)]
struct Hashes {
    finished: u64,
    so_far: u8,
}

impl Hashes {
    fn feed(&mut self, byte: u8) {
        if byte > b' ' {
            let is_comma = byte == b',';
            let finished = u64::from(select_unpredictable(is_comma, self.so_far, 0));
            self.finished = self.finished.wrapping_add(finished);
            self.so_far = select_unpredictable(is_comma, 0, hash(self.so_far, &[byte]));
        }
    }

    fn finish(mut self, rest: &[u8]) -> u64 {
        for &byte in rest {
            self.feed(byte);
        }
        self.finished + u64::from(self.so_far)
    }
}

/// Hashes the text as it stands, which the parser has checked. Each byte has to wait for the one
/// before it, so the two halves go side by side.
pub fn sum_of_hashes(sequence: &Sequence) -> u64 {
    let text = sequence.input.as_bytes();
    let middle = text[..text.len() / 2].iter().rposition(|&byte| byte == b',').unwrap_or(0);
    let (front, back) = text.split_at(middle);
    let (mut first, mut second) = (Hashes::default(), Hashes::default());
    for (&early, &late) in front.iter().zip(back) {
        first.feed(early);
        second.feed(late);
    }
    first.finish(&[]) + second.finish(&back[front.len()..])
}

/// A short label as one number: its letters, with the last repeated to fill up, and its length.
fn packed(label: &[u8]) -> u64 {
    let last = label.len() - 1;
    let byte = |at: usize| if at < LONGEST_PACKED { label[at.min(last)] } else { last as u8 };
    u64::from_le_bytes(array::from_fn(byte))
}

pub fn focusing_power(sequence: &Sequence) -> Result<u64> {
    let mut are_short = true;
    for (index, Step { label, operation }) in sequence.steps.iter().enumerate() {
        if let Operation::Missing = operation {
            return Err(sequence.no_operation(index));
        }
        are_short &= label.len() <= LONGEST_PACKED;
    }
    let steps = &sequence.steps;
    Ok(if are_short { power(steps, packed) } else { power(steps, |label| label) })
}

fn power<'a, K: Hash + Eq>(steps: &'a [Step], key: impl Fn(&'a [u8]) -> K) -> u64 {
    let mut lenses = FxHashMap::with_capacity_and_hasher(USUAL_LABELS, FxBuildHasher);
    for (now, step) in steps.iter().enumerate() {
        let (came, latest) = lenses.entry(key(step.label.as_bytes())).or_insert((ABSENT, step));
        let is_removed = matches!(step.operation, Operation::Remove);
        (*came, *latest) = (select_unpredictable(is_removed, ABSENT, now.min(*came)), step);
    }
    let mut filled = [0; BOXES];
    let power = |(_, step): (usize, &Step)| {
        let Operation::Insert { focal_length } = step.operation else { return 0 };
        let number = hash(0, step.label.as_bytes());
        filled[usize::from(number)] += 1;
        (u64::from(number) + 1) * filled[usize::from(number)] * u64::from(focal_length)
    };
    let present = lenses.into_values().filter(|&(came, _)| came != ABSENT);
    present.sorted_unstable_by_key(|&(came, _)| came).map(power).sum()
}
