//! # [The Sum of Its Parts](https://adventofcode.com/2018/day/7)
//!
//! Steps named by letters must wait for others, and of those that are ready the first letter goes
//! first. Find the order for one worker, and the time that five workers take.
//!
//! **One schedule serves both parts: hand out ready steps, then skip to the next that ends.** Sets
//! of steps are bits, so a step is ready when its needs lie within what is done.
//!
//! Techniques: topological order, simulation, bit sets.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::ones;
use advent_puzzle::prelude::*;
use nom::sequence::{preceded, terminated};

const WORKERS: Param<usize> = Param::new("workers", 5, 1..=1000);
const DELAY: Param<usize> = Param::new("delay", 60, 0..=1_000_000);

/// The steps, and what each must wait for.
pub struct Manual {
    steps: u32,
    needs: [u32; 26],
}

impl Manual {
    /// The steps in the order in which they start, and when the last one ends.
    fn schedule(&self, workers: usize, delay: usize) -> Result<(String, usize)> {
        let (mut waiting, mut done, mut now) = (self.steps, 0, 0);
        let (mut order, mut under_way) = (String::new(), Vec::new());
        while done != self.steps {
            let ready = ones(waiting).filter(|&step| self.needs[step] & !done == 0);
            for step in ready.take(workers - under_way.len()) {
                waiting ^= 1 << step;
                order.push(letter(step));
                under_way.push((now + delay + step + 1, step));
            }
            let Some(&(next_end, _)) = under_way.iter().min() else {
                let stuck: String = ones(waiting).map(letter).collect();
                bail!("steps wait for each other in a circle, so none of {stuck} can begin");
            };
            now = next_end;
            for (_, step) in under_way.extract_if(.., |&mut (end, _)| end == now) {
                done |= 1 << step;
            }
        }
        Ok((order, now))
    }
}

fn letter(step: usize) -> char {
    char::from(b'A' + step as u8)
}

/// Reads one requirement a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Manual> {
    let index = |byte: u8| byte.is_ascii_uppercase().then(|| usize::from(byte - b'A'));
    let step = |before| preceded(literal(before), one_byte("a capital letter", index));
    let pair = (step("Step "), step(" must be finished before step "));
    let mut manual = Manual { steps: 0, needs: [0; 26] };
    for (first, second) in parse_all(lines(terminated(pair, literal(" can begin."))), input)? {
        manual.steps |= 1 << first | 1 << second;
        manual.needs[second] |= 1 << first;
    }
    Ok(manual)
}

/// The order of the steps for one worker.
#[aoc(day7, part1)]
pub fn part1(manual: &Manual) -> Result<String> {
    Ok(manual.schedule(1, 0)?.0)
}

/// The seconds that five workers take.
#[aoc(day7, part2)]
pub fn part2(manual: &Manual) -> Result<usize> {
    Ok(manual.schedule(WORKERS.get(), DELAY.get())?.1)
}

day!(2018, 7, "The Sum of Its Parts", params: &[&WORKERS, &DELAY]);
