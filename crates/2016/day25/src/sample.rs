//! A program that adds a product to `a`, and sends the sum's bits over and over, lowest first.

use advent_machines::assembunny::Machine;
use advent_puzzle::Rng;

use crate::{Signal, parse, signal};

fn program(x: u16, y: u16) -> String {
    [
        &format!("cpy a d\ncpy {x} c\ncpy {y} b\ndec b\ninc d\njnz b -2\ndec c\njnz c -5"),
        "cpy d b",
        "cpy 0 a",
        "cpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7",
        // The division leaves 2 for an even number and 1 for an odd one.
        "dec c\njnz c 2\ninc b\nout b",
        "cpy a b\njnz b -14\njnz 1 -16",
    ]
    .join("\n")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let x = rng.u16(4..16);
    program(x, rng.u16(2530..2570) / x)
}

pub fn small(rng: &mut Rng) -> String {
    program(rng.u16(1..=9), rng.u16(2..=18))
}

/// Whether every start below the answer gives itself away by a wrong tick.
pub fn is_realistic(input: &str) -> bool {
    let Ok(program) = parse(input) else { return false };
    let mut signals = (1..5000).map(|start| signal(&mut Machine::new(&program, [start, 0, 0, 0])));
    signals.find(|signal| *signal != Ok(Signal::WrongTick)) == Some(Ok(Signal::Clock))
}
