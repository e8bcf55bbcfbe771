//! Never searches a box. Its lenses lie in the order in which they came, so one table of labels and
//! times of arrival stands for all the boxes.

use advent_puzzle::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{BOXES, Operation, Sequence, hash};

pub fn focusing_power(sequence: &Sequence) -> Result<u64> {
    let mut lenses = FxHashMap::default();
    for (time, step) in sequence.steps.iter().enumerate() {
        let label = step.label.as_bytes();
        match step.operation {
            Operation::Insert { focal_length } => {
                lenses.entry(label).or_insert((time, 0)).1 = focal_length;
            }
            Operation::Remove => _ = lenses.remove(label),
            Operation::Missing { after } => return Err(sequence.no_operation(after)),
        }
    }
    let mut filled = [0; BOXES];
    let power = |(label, (_, focal_length))| {
        let number = hash(0, label);
        filled[usize::from(number)] += 1;
        (u64::from(number) + 1) * filled[usize::from(number)] * u64::from(focal_length)
    };
    Ok(lenses.into_iter().sorted_unstable_by_key(|&(_, (time, _))| time).map(power).sum())
}
