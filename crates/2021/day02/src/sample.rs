//! A course that dives more than it climbs and never breaks the surface.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Command, Submarine, parse};

const COMMANDS: usize = 1000;
/// The aim creeps up to this, which keeps the answers within 31 bits, as real ones are.
const STEEPEST_AIM: usize = 700;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut aim = 0;
    let command = |index: usize| {
        let steepest = 9 + STEEPEST_AIM * index / (COMMANDS * scale);
        let (units, roll) = (rng.usize(1..=9), rng.u32(..100));
        if roll < 39 {
            format!("forward {units}")
        } else if (roll < 60 && units <= aim) || aim > steepest {
            aim -= units;
            format!("up {units}")
        } else {
            aim += units;
            format!("down {units}")
        }
    };
    (0..COMMANDS * scale).map(command).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let commands = rng.usize(3..=6);
        let mut command =
            || format!("{} {}", ["forward", "down", "up"][rng.usize(..3)], rng.u8(1..=5));
        let course = (0..commands).map(|_| command()).join("\n");
        if is_realistic(&course) && crate::part2(&parse(&course).unwrap_or_default()) != Ok(0) {
            return course;
        }
    }
}

/// Whether units are single digits, and the submarine never rises above the surface.
pub fn is_realistic(input: &str) -> bool {
    let mut submarine = Submarine::default();
    parse(input).is_ok_and(|course| {
        course.into_iter().all(|command| {
            let (Command::Forward(units) | Command::Down(units) | Command::Up(units)) = command;
            submarine.obey(command);
            units < 10 && submarine.aim >= 0
        })
    })
}
