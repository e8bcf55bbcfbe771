//! Six rings, two nodes wide, each of which reaches its `Z` only as the turns run out.

use advent_algo::Budget;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{MOST_STEPS, parse};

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

/// Two rings, one node wide. The turn that is not taken leads anywhere on the same ring.
pub fn small(rng: &mut Rng) -> String {
    let turns = (0..rng.u8(2..=3)).map(|_| rng.usize(..2)).collect_vec();
    let mut rounds = (1..=5 - turns.len()).collect_vec();
    let names = "ABZ".chars().cartesian_product("ACZ".chars()).cartesian_product('D'..='F');
    let mut names = names.map(|((a, b), c)| format!("{a}{b}{c}")).collect_vec();
    rng.shuffle(&mut rounds);
    rng.shuffle(&mut names);
    let mut lines = Vec::new();
    for ((start, goal), rounds) in [("AAA", "ZZZ"), ("GHA", "KLZ")].into_iter().zip(rounds) {
        let mut cycle = names.drain(..rounds * turns.len() - 1).collect_vec();
        cycle.push(goal.into());
        let nodes = std::iter::once(start).chain(cycle.iter().map(String::as_str));
        for (step, node) in nodes.enumerate() {
            let mut fork = [&cycle[rng.usize(..cycle.len())]; 2];
            fork[turns[step % turns.len()]] = &cycle[step % cycle.len()];
            lines.push(format!("{node} = ({}, {})", fork[0], fork[1]));
        }
    }
    rng.shuffle(&mut lines);
    format!("{}\n\n{}", turns.iter().map(|&turn| ['L', 'R'][turn]).join(""), lines.join("\n"))
}

/// Whether names have three letters, and each ghost arrives at just the multiples of one number of
/// whole rounds.
pub fn is_realistic(input: &str) -> bool {
    let Ok(network) = parse(input) else { return false };
    let Ok(ghosts) = network.ghosts() else { return false };
    let mut budget = Budget::new(MOST_STEPS);
    let is_regular = |&start: &usize| {
        let Ok(walk) = ghosts.arrivals(start, &mut budget) else { return false };
        let Some(&first) = walk.times.first() else { return false };
        let multiples = (first..walk.lead_in + walk.period).step_by(first as usize);
        first.is_multiple_of(network.turns.len() as u64)
            && walk.period.is_multiple_of(first)
            && multiples.eq(walk.times.iter().copied())
    };
    network.names.iter().all(|name| name.len() == 3) && ghosts.starts.iter().all(is_regular)
}
