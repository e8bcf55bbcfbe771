//! Random samples under a hidden numbering, and a program whose numbers stay small.

use advent_machines::wrist::Operation;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Coded, parse, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut numbering = Operation::ALL;
    rng.shuffle(&mut numbering);
    let step = |rng: &mut Rng, before| {
        let coded = Coded { opcode: rng.usize(..16), operands: [(); 3].map(|()| rng.u64(..4)) };
        let after = coded.run_as(numbering[coded.opcode], before).unwrap_or(before);
        (format!("{} {}", coded.opcode, coded.operands.iter().join(" ")), after)
    };
    loop {
        let mut samples = (0..800 * scale).map(|_| {
            let before = [(); 4].map(|()| rng.u64(..4));
            let (line, after) = step(rng, before);
            format!("Before: {before:?}\n{line}\nAfter:  {after:?}")
        });
        let samples = samples.join("\n\n");
        let (mut program, mut registers) = (Vec::new(), [0; 4]);
        while program.len() < 900 * scale {
            let (line, after) = step(rng, registers);
            // Register 0 never falls, so that the answer depends on more than the last few lines.
            if after[0] >= registers[0]
                && after.iter().all(|&value| value < 10 + program.len() as u64)
            {
                program.push(line);
                registers = after;
            }
        }
        let input = format!("{samples}\n\n\n\n{}", program.join("\n"));
        if parse(&input).and_then(|manual| part2(&manual)).is_ok() {
            return input;
        }
    }
}
