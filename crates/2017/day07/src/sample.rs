//! A balanced tower in which one program is then made heavier.

use advent_puzzle::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

const HEIGHT: usize = 5;

struct Program {
    name: String,
    weight: u32,
    holds: Vec<usize>,
}

#[derive(Default)]
struct Builder {
    programs: Vec<Program>,
    names: FxHashSet<String>,
}

impl Builder {
    /// Adds a program and all above it. Gives its number and the weight of its stack.
    fn stack(&mut self, rng: &mut Rng, height: usize, width: usize) -> (usize, u32) {
        let mut held = Vec::new();
        for _ in 0..width {
            let width = if height > 1 { rng.usize(3..=5) } else { 0 };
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
    let mut builder = Builder::default();
    let (bottom, _) = builder.stack(rng, HEIGHT, 4 * scale.max(1));
    let mut programs = builder.programs;
    let wrong = (0..3).fold(bottom, |below, _| programs[below].holds[rng.usize(..3)]);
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
