//! Loops that scramble the low bits of A, drawn until one can print itself.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::computer::{ADV, BST, BXC, BXL, CDV, JNZ, OUT};
use crate::{Listing, part2};

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let mut middle = [[BXL, rng.u8(1..8)], [BXC, rng.u8(..8)], [ADV, 3]];
        rng.shuffle(&mut middle);
        let start = [BST, 4, BXL, rng.u8(1..8), CDV, 5];
        let program = [&start, middle.as_flattened(), &[OUT, 5, JNZ, 0]].concat();
        let text = program.iter().join(",");
        if part2(&Listing { registers: [0; 3], program }).is_ok() {
            let a = rng.u32(1 << 24..1 << 26);
            return format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {text}\n");
        }
    }
}
