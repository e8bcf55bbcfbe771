//! # [Aplenty](https://adventofcode.com/2023/day/19)
//!
//! Workflows test a part's four ratings and pass it on, until it is accepted or rejected. Add up
//! the accepted parts, and then count all the ratings from 1 to 4,000 that would be accepted.
//!
//! **Send a whole box of ratings through the workflows, and cut it in two at each rule.** A single
//! part is a box of one.
//!
//! Techniques: ranges, depth-first search, simulation.
//!
//! Limits: numbers fit 32 bits, and each part of the puzzle applies up to 50 million rules. A
//! machine part that goes round the workflows for ever is an error.

mod sample;
mod syntax;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const MOST_RULES_APPLIED: u64 = 50_000_000;
const RATINGS: Span = Span { start: 1, end: 4001 };

/// The workflows, as one list of rules, and the parts.
pub struct System {
    rules: Vec<Rule>,
    first: Target,
    parts: Vec<[u32; 4]>,
}

/// Ratings under the threshold go to one target, and the rest to the other. `x>9` has the
/// threshold 10, and the target of a test that fails is the workflow's next rule.
struct Rule {
    category: usize,
    threshold: u64,
    targets: [Target; 2],
}

#[derive(Clone, Copy)]
enum Target {
    Accept,
    Reject,
    Rule(usize),
}

/// Ratings from `start` up to just before `end`.
#[derive(Clone, Copy)]
struct Span {
    start: u64,
    end: u64,
}

impl System {
    /// The sum of `worth` over the accepted pieces of the boxes.
    fn accepted(
        &self,
        boxes: impl Iterator<Item = [Span; 4]>,
        worth: impl Fn([Span; 4]) -> u64,
    ) -> Result<u64> {
        let mut waiting: Vec<_> = boxes.map(|spans| (spans, self.first, 0)).collect();
        let (mut total, mut budget) =
            (0, Budget::new(MOST_RULES_APPLIED).counting("rules applied"));
        while let Some((mut spans, mut target, mut depth)) = waiting.pop() {
            while let Target::Rule(index) = target {
                budget.spend(1)?;
                depth += 1;
                ensure!(depth <= self.rules.len(), "a part goes round the workflows for ever");
                let Rule { category, threshold, targets } = self.rules[index];
                let Span { start, end } = spans[category];
                if start < threshold && threshold < end {
                    // The upper piece waits its turn, and the lower one goes on.
                    spans[category] = Span { start: threshold, end };
                    waiting.push((spans, targets[1], depth));
                    spans[category] = Span { start, end: threshold };
                }
                target = targets[usize::from(start >= threshold)];
            }
            if matches!(target, Target::Accept) {
                total += worth(spans);
            }
        }
        Ok(total)
    }
}

/// Reads the workflows, and then the parts.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<System> {
    syntax::system(input)
}

/// The sum of the ratings of the accepted parts.
#[aoc(day19, part1)]
pub fn part1(system: &System) -> Result<u64> {
    let only = |rating| Span { start: rating, end: rating + 1 };
    let boxes = system.parts.iter().map(|part| part.map(u64::from).map(only));
    system.accepted(boxes, |spans| spans.iter().map(|span| span.start).sum())
}

/// How many combinations of ratings are accepted.
#[aoc(day19, part2)]
pub fn part2(system: &System) -> Result<u64> {
    let size = |spans: [Span; 4]| spans.iter().map(|span| span.end - span.start).product();
    system.accepted(std::iter::once([RATINGS; 4]), size)
}

day!(
    2023, 19, "Aplenty",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
