//! The fewest steps for any rules, from the cheapest way to make each stretch of the medicine.
//!
//! Stretches are taken from the last start to the first, and from the shortest to the longest, so
//! whatever one is made of is already known.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

use crate::{Atom, ELECTRON, Grammar};

const MOST_STEPS: u64 = 200_000_000;
/// What a trip through the queue costs, in those steps. It also bounds the memory.
const QUEUEING: u64 = 40;

/// A node in the trie of the rules' right sides. The first nodes are the atoms on their own.
#[derive(Clone, Default)]
struct Prefix {
    longer: Vec<(Atom, usize)>,
    made_from: Vec<Atom>,
}

fn prefixes(grammar: &Grammar) -> Vec<Prefix> {
    let mut trie = vec![Prefix::default(); grammar.weights.len()];
    for (from, to) in &grammar.rules {
        let whole = to[1..].iter().fold(to[0], |node, &atom| {
            let known = trie[node].longer.iter().find(|edge| edge.0 == atom).map(|edge| edge.1);
            known.unwrap_or_else(|| {
                let new = trie.len();
                trie[node].longer.push((atom, new));
                trie.push(Prefix::default());
                new
            })
        });
        trie[whole].made_from.push(*from);
    }
    trie
}

pub fn fewest_steps(grammar: &Grammar) -> Result<usize> {
    let (trie, length) = (prefixes(grammar), grammar.medicine.len());
    // For a start and an atom: the ends of the stretches that it makes, and in how many steps.
    let mut stretches: FxHashMap<(usize, Atom), Vec<(usize, usize)>> = FxHashMap::default();
    let (mut budget, mut work) = (Budget::new(MOST_STEPS), 0);
    for (start, &atom) in grammar.medicine.iter().enumerate().rev() {
        let mut queue = BinaryHeap::from([Reverse((start + 1, 0, atom))]);
        let mut fewest = FxHashMap::from_iter([((start + 1, atom), 0)]);
        while let Some(Reverse((end, steps, node))) = queue.pop() {
            budget.spend(std::mem::take(&mut work))?;
            if steps > fewest[&(end, node)] {
                continue;
            }
            if node < grammar.weights.len() {
                stretches.entry((start, node)).or_default().push((end, steps));
            }
            let mut reach = |end, steps, node| {
                let known = fewest.entry((end, node)).or_insert(usize::MAX);
                work += 1;
                if steps < *known {
                    (*known, work) = (steps, work + QUEUEING);
                    queue.push(Reverse((end, steps, node)));
                }
            };
            for &atom in &trie[node].made_from {
                reach(end, steps + 1, atom);
            }
            for &(atom, longer) in &trie[node].longer {
                for &(further, more) in stretches.get(&(end, atom)).into_iter().flatten() {
                    reach(further, steps + more, longer);
                }
            }
        }
    }
    let whole = stretches.get(&(0, ELECTRON)).into_iter().flatten().find(|made| made.0 == length);
    Ok(whole.ok_or("no replacements lead from `e` to the medicine")?.1)
}
