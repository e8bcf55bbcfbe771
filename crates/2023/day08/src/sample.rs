//! Six rings, two nodes wide, each of which reaches its `Z` only as the turns run out.

use advent_puzzle::Rng;
use itertools::Itertools;

const RING_LENGTHS: [usize; 9] = [43, 47, 53, 59, 61, 67, 71, 73, 79];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // The turns have four rights in a row only at their end. Their number is prime to each ring.
    let mut turns = String::new();
    while turns.len() < 260 * scale
        || RING_LENGTHS.iter().any(|ring| (turns.len() + 5).is_multiple_of(*ring))
    {
        turns += ["L", "LR", "LRR", "LRRR"][rng.usize(..4)];
    }
    turns += "LRRRR";
    let mut stems =
        ('B'..='Y').cartesian_product('B'..='Y').map(|(a, b)| format!("{a}{b}")).collect_vec();
    let mut names = stems
        .iter()
        .cartesian_product('B'..='Y')
        .map(|(stem, c)| format!("{stem}{c}"))
        .collect_vec();
    let mut lengths = RING_LENGTHS;
    rng.shuffle(&mut stems);
    rng.shuffle(&mut names);
    rng.shuffle(&mut lengths);
    let mut lines = Vec::new();
    for (ghost, &length) in lengths[..6].iter().enumerate() {
        let mut rungs = names.drain(..2 * length).tuples::<(_, _)>().collect_vec();
        let (start, goal) =
            if ghost == 0 { ("AA", "ZZ") } else { (&*stems[ghost], &*stems[ghost + 6]) };
        rungs[length - 1].1 = format!("{goal}Z");
        lines.push(format!("{start}A = ({}, {})", rungs[0].0, rungs[0].1));
        for (index, (left, right)) in rungs.iter().enumerate() {
            let next = &rungs[(index + 1) % length];
            // One left turn in the last four leads past the goal.
            let is_stuck = (length - 4..length - 1).contains(&index);
            lines.push(format!(
                "{left} = ({}, {})",
                next.0,
                if is_stuck { &next.0 } else { &next.1 }
            ));
            lines.push(format!("{right} = ({}, {})", next.0, next.1));
        }
    }
    rng.shuffle(&mut lines);
    format!("{turns}\n\n{}", lines.join("\n"))
}
