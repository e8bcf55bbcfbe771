//! Sums through relative addresses for mode 1, and a slow recursion on a stack for mode 2.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

use crate::{BOOST, Computer, TEST, parse};

/// Real programs stay well below this address, so a memory of a fixed size is fair.
const USUAL_CELLS: usize = 2000;

/// Takes its return address in `@0` and `n` in `@1`, and leaves Fibonacci's `n`th number in `@1`.
const FIBONACCI: &str = "
    fibonacci: jlt @1 2 known
        add @1 -1 @4; mov first @3; base 3; jmp fibonacci
    first: mov @1 @-1; add @-2 -2 @1; mov second @0; jmp fibonacci
    second: base -3; add @2 @4 @1
    known: jmp @0";

/// Moves the relative base by `shift`, with a parameter in any mode.
fn move_base(rng: &mut Rng, shift: i64) -> String {
    match ["", "$shift", "@25"][rng.usize(..3)] {
        "" => format!("base {shift}"),
        cell => format!("mov {shift} {cell}; base {cell}"),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut source = format!("base {}; in @0; jeq @0 2 boost\n", 1000 * scale + 200);
    for _ in 0..50 * scale {
        let (cell, a, b) = (rng.i64(-20..20), rng.u32(..20_000), rng.u32(..20_000));
        let (up, below) = (move_base(rng, 1), cell - 1);
        _ = writeln!(source, "mul {a} {b} @{cell}; {up}; add $key @{below} $key; base -1");
    }
    _ = write!(
        source,
        "out $key; halt
         boost: mov 21 @1; mov back @0; jmp fibonacci
         back: inc $runs; jlt $runs {} boost; add @1 {} @1; out @1; halt",
        2 * scale,
        rng.u32(..80_000)
    );
    assemble(&(source + FIBONACCI)).expect("the source is sound")
}

/// The input is handed from cell to cell past the program's end, while the base moves.
pub fn small(rng: &mut Rng) -> String {
    let mut cell = rng.i64(-3..=3);
    let mut source = format!("base {}; in @{cell}\n", rng.u8(60..70));
    for _ in 0..rng.u8(1..=2) {
        let (shift, target) = ([-2, -1, 1, 2][rng.usize(..4)], rng.i64(-3..=3));
        let change = ["add 7", "mul 3", "mul 1000000", "add [150]"][rng.usize(..4)];
        _ = writeln!(source, "{}; {change} @{} @{target}", move_base(rng, shift), cell - shift);
        cell = target;
    }
    assemble(&format!("{source}out @{cell}; halt")).expect("the source is sound")
}

/// Whether both runs keep to the addresses that real programs use.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|program| {
        [TEST, BOOST].into_iter().all(|mode| {
            let mut computer = Computer::new(&program);
            computer.run(mode).is_ok() && computer.memory.len() <= USUAL_CELLS
        })
    })
}
