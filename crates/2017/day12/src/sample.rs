//! Groups of all sizes. Each is a tree of pipes with one pipe more, which closes a loop or leads
//! from a program to itself.

use std::collections::BTreeSet;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const PROGRAMS: usize = 2000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let first_size = rng.usize(100..400);
    village(rng, PROGRAMS * scale.max(1), first_size, 18)
}

pub fn small(rng: &mut Rng) -> String {
    let (programs, first_size) = (rng.usize(5..=12), rng.usize(1..=5));
    village(rng, programs, first_size, 4)
}

/// The group of program 0 has `first_size` members, and no other has more than `largest`.
fn village(rng: &mut Rng, programs: usize, first_size: usize, largest: usize) -> String {
    let mut ids: Vec<_> = (0..programs).collect();
    rng.shuffle(&mut ids[1..]);
    let mut pipes = vec![BTreeSet::new(); programs];
    let (mut rest, mut size) = (&ids[..], first_size);
    while !rest.is_empty() {
        let (group, later) = rest.split_at(size.min(rest.len()));
        for (index, &id) in group.iter().enumerate() {
            let choices = if index == 0 { group } else { &group[..index] };
            let other = choices[rng.usize(..choices.len())];
            pipes[id].insert(other);
            pipes[other].insert(id);
        }
        (rest, size) = (later, rng.usize(1..=largest));
    }
    let line =
        |(id, others): (usize, &BTreeSet<_>)| format!("{id} <-> {}", others.iter().join(", "));
    pipes.iter().enumerate().map(line).join("\n")
}

/// Whether the IDs count up from 0, and every pipe is listed once at each of its ends.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|village| {
        let pipes: BTreeSet<_> = village.pipes.iter().copied().collect();
        village.ids.iter().zip(0..).all(|(&id, line)| id == line)
            && pipes.len() == village.pipes.len()
            && pipes.iter().all(|&(near, far)| pipes.contains(&(far, near)))
    })
}
