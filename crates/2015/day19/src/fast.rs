//! Tells molecules apart without building them. Each starts and ends as the medicine does, so it is
//! known by its length, the place where it first differs, and a rule's worth of letters from there.

use advent_puzzle::{Result, ensure};
use rustc_hash::FxHashSet;

use crate::{ENTRY_BYTES, MOST_BYTES, Machine};

pub fn molecules(Machine { rules, medicine }: &Machine) -> Result<usize> {
    let longest = rules.iter().map(|(_, to)| to.len()).max().unwrap_or(0);
    let (mut molecules, mut bytes) = (FxHashSet::default(), 0);
    for (from, to) in rules {
        // Matches may overlap, so each is looked for from its first letter.
        for (place, _) in medicine.match_indices(char::from(from.as_bytes()[0])) {
            let Some(after) = medicine[place..].strip_prefix(from) else { continue };
            let (old, new) = (medicine[place..].bytes(), to.bytes().chain(after.bytes()));
            let same = old.zip(new.clone()).take_while(|(old, new)| old == new).count();
            let change: Vec<u8> = new.skip(same).take(longest).collect();
            bytes += same + change.len() + ENTRY_BYTES;
            ensure!(bytes <= MOST_BYTES, "the molecules are over the limit of {MOST_BYTES} bytes");
            molecules.insert((place + to.len() + after.len(), place + same, change));
        }
    }
    Ok(molecules.len())
}
