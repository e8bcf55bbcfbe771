//! A balanced tower in which one program is then made heavier.

use advent_puzzle::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{parse, part2};

const HEIGHT: usize = 5;

struct Program {
    name: String,
    weight: u32,
    holds: Vec<usize>,
}

struct Builder {
    /// How many programs one holds, given how many levels may stand above it.
    width_at: fn(&mut Rng, usize) -> usize,
    programs: Vec<Program>,
    names: FxHashSet<String>,
}

impl Builder {
    fn new(width_at: fn(&mut Rng, usize) -> usize) -> Self {
        Self { width_at, programs: Vec::new(), names: FxHashSet::default() }
    }

    /// Adds a program and all above it. Gives its number and the weight of its stack.
    fn stack(&mut self, rng: &mut Rng, height: usize, width: usize) -> (usize, u32) {
        let mut held = Vec::new();
        for _ in 0..width {
            let width = if height > 1 { (self.width_at)(rng, height - 1) } else { 0 };
            held.push(self.stack(rng, height - 1, width));
        }
        let heaviest = held.iter().map(|stack| stack.1).max().unwrap_or(0);
        for &(number, stack) in &held {
            self.programs[number].weight += heaviest - stack;
        }
        let name = loop {
            let name: String = (0..rng.u8(4..=7)).map(|_| rng.lowercase()).collect();
            if self.names.insert(name.clone()) {
                break name;
            }
        };
        let (weight, holds) = (rng.u32(10..100), held.iter().map(|stack| stack.0).collect());
        self.programs.push(Program { name, weight, holds });
        (self.programs.len() - 1, weight + heaviest * width as u32)
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // The wrong program is low down, where every disc has at least three.
    let mut builder = Builder::new(|rng, height| rng.usize(if height > 2 { 3..=5 } else { 2..=6 }));
    let (bottom, _) = builder.stack(rng, HEIGHT, 4 * scale.max(1));
    let programs = builder.programs;
    let wrong = (0..3).fold(bottom, |below, _| programs[below].holds[rng.usize(..3)]);
    with_fault(rng, programs, wrong)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut builder = Builder::new(|rng, _| if rng.u8(..3) == 0 { 3 } else { 0 });
        let (bottom, _) = builder.stack(rng, 3, 3);
        let programs = builder.programs;
        let holders =
            (0..bottom).filter(|&number| !programs[number].holds.is_empty()).collect_vec();
        if (1..=2).contains(&holders.len()) {
            let wrong = holders[rng.usize(..holders.len())];
            return with_fault(rng, programs, wrong);
        }
    }
}

/// Whether the wrong program is the odd one out among three or more.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|tower| {
        tower.tilted_disc(0, 0).is_some_and(|disc| disc.len() >= 3) && part2(&tower).is_ok()
    })
}

fn with_fault(rng: &mut Rng, mut programs: Vec<Program>, wrong: usize) -> String {
    programs[wrong].weight += rng.u32(5..10);
    let line = |Program { name, weight, holds }: &Program| {
        let arrow = if holds.is_empty() { "" } else { " -> " };
        let held = holds.iter().map(|&held| &programs[held].name).join(", ");
        format!("{name} ({weight}){arrow}{held}")
    };
    let mut lines: Vec<_> = programs.iter().map(line).collect();
    rng.shuffle(&mut lines);
    lines.join("\n")
}
