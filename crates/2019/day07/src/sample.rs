//! A routine for each phase: a few sums and products on one signal, or one on each of ten signals.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let table = (0..10).map(|phase| format!("phase{phase}")).join(" ");
    let mut source = format!("in $phase; load table $phase $to; jmp $to; table: data {table}\n");
    for phase in 0..10 {
        let (signals, changes, most) = if phase < 5 { (1, rng.u8(2..=5), 5) } else { (10, 1, 2) };
        _ = writeln!(source, "phase{phase}:");
        for _ in 0..signals {
            source += "in $signal\n";
            for _ in 0..changes {
                let name = ["add", "add", "mul"][rng.usize(..3)];
                _ = writeln!(source, "{name} $signal {} $signal", rng.u8(2..=most));
            }
            source += "out $signal\n";
        }
        source += "halt\n";
    }
    assemble(&source).expect("the source is sound")
}
