//! Sums through relative addresses for mode 1, and a slow recursion on a stack for mode 2.

use std::fmt::Write;

use advent_machines::intcode::assembler::assemble;
use advent_puzzle::Rng;

/// Takes its return address in `@0` and `n` in `@1`, and leaves Fibonacci's `n`th number in `@1`.
const FIBONACCI: &str = "
    fibonacci: jlt @1 2 known
        add @1 -1 @4; mov first @3; base 3; jmp fibonacci
    first: mov @1 @-1; add @-2 -2 @1; mov second @0; jmp fibonacci
    second: base -3; add @2 @4 @1
    known: jmp @0";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut source = format!("base {}; in @0; jeq @0 2 boost\n", 1000 * scale + 200);
    for _ in 0..50 * scale {
        let (cell, a, b) = (rng.i64(-20..20), rng.u32(..20_000), rng.u32(..20_000));
        _ = writeln!(source, "mul {a} {b} @{cell}; base 1; add $key @{} $key; base -1", cell - 1);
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
