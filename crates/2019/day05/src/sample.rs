//! Tests of arithmetic for system 1, and of comparisons and jumps for system 5, in mixed modes.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

use crate::{AIR_CONDITIONER, Computer, parse};

/// System 1 may meet no jump, so the input is added to an opcode, which becomes a sum or a jump.
const SWITCH: &str = "in $a; add $a [switch] [switch]; switch: data 1100 1 radiator $a\n";

/// A parameter that reads as `value`, in either mode. The cell that it may need goes into `data`.
fn operand(rng: &mut Rng, data: &mut String, value: &impl ToString) -> String {
    if rng.bool() {
        return value.to_string();
    }
    let label = format!("cell{}", data.len());
    _ = writeln!(data, "{label}: data {}", value.to_string());
    format!("[{label}]")
}

fn program(rng: &mut Rng, sums: usize, jumps: usize, largest: i64) -> String {
    let (mut source, mut data) = (String::from(SWITCH), String::new());
    for _ in 0..sums {
        let values = [(); 2].map(|()| rng.i64(-largest..=largest));
        let [a, b] = values.map(|value| operand(rng, &mut data, &value));
        let (name, expected) = if rng.bool() {
            ("add", values[0] + values[1])
        } else {
            ("mul", values[0] * values[1])
        };
        let bonus = rng.i64(1..largest.pow(3) / 4);
        _ = writeln!(source, "{name} {a} {b} $a; add $a {} $a; out $a", -expected);
        _ = writeln!(source, "add $a $code $code; add $code {bonus} $code");
    }
    source += "out 0; out $code; halt; radiator:\n";
    for test in 0..jumps {
        let [a, b] = [rng.i8(-1..=1), rng.i8(-1..=1)].map(|value| operand(rng, &mut data, &value));
        let (name, jump) = (["lt", "eq", "add"][rng.usize(..3)], ["jz", "jnz"][rng.usize(..2)]);
        let past = operand(rng, &mut data, &format!("past{test}"));
        _ = writeln!(source, "{name} {a} {b} $a; {jump} $a {past}");
        _ = writeln!(source, "add $code {} $code; past{test}:", rng.i64(1..largest.pow(3) / 4));
    }
    assemble(&format!("{source}out $code; halt\n{data}")).expect("the source is sound")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    program(rng, 12 * scale, 24 * scale, 99)
}

pub fn small(rng: &mut Rng) -> String {
    let jumps = rng.usize(1..=2);
    program(rng, 1, jumps, 5)
}

/// Whether system 1 needs only the opcodes that part 1 knows.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|program| {
        let mut computer = Computer::new(&program, AIR_CONDITIONER);
        while computer.opcode() <= 4 && computer.step().is_ok() {}
        computer.opcode() == 99
    })
}
