//! Tests of arithmetic for system 1, and of comparisons and jumps for system 5.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut source = String::from("in $system; jeq $system 5 radiator\n");
    for _ in 0..12 * scale {
        let [a, b, bonus] = [(); 3].map(|()| rng.i64(-99..100));
        let (name, expected) = if rng.bool() { ("add", a + b) } else { ("mul", a * b) };
        _ = writeln!(source, "mov {a} $a; {name} $a {b} $a; add $a {} $a; out $a", -expected);
        _ = writeln!(source, "add $code {} $code", bonus * bonus * 100 + b.abs());
    }
    source += "out $code; halt; radiator:\n";
    for test in 0..24 * scale {
        let (a, b, bonus) = (rng.u8(..3), rng.u8(..3), rng.u32(..900_000));
        let (name, jump) = (["lt", "eq"][rng.usize(..2)], ["jz", "jnz"][rng.usize(..2)]);
        _ = writeln!(source, "mov {a} $a; {name} $a {b} $a; {jump} $a past{test}");
        _ = writeln!(source, "add $code {bonus} $code; past{test}:");
    }
    assemble(&(source + "out $code; halt")).expect("the source is sound")
}
