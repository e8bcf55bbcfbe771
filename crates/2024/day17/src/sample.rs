//! Loops that scramble the low bits of A, drawn until one can print itself.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::computer::{ADV, BST, BXC, BXL, CDV, JNZ, OUT};
use crate::{Listing, parse, part2};

fn listing(rng: &mut Rng, a: u32) -> String {
    loop {
        let mut rest = vec![[BXL, rng.u8(1..8)], [BXC, rng.u8(..8)]];
        rng.shuffle(&mut rest);
        rest.push([OUT, 5]);
        rest.insert(rng.usize(..=3), [ADV, 3]);
        let start = [BST, 4, BXL, rng.u8(1..8), CDV, 5];
        let program = [&start, rest.as_flattened(), &[JNZ, 0]].concat();
        let text = program.iter().join(",");
        if part2(&Listing { registers: [0; 3], program }).is_ok() {
            return format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {text}\n");
        }
    }
}

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let a = rng.u32(1 << 24..1 << 26);
    listing(rng, a)
}

/// A program like any other, which goes round only two or three times in part 1.
pub fn small(rng: &mut Rng) -> String {
    let a = rng.u32(8..512);
    listing(rng, a)
}

/// Whether the program has the outline that all real ones share, and can print itself.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|listing| {
        let [BST, 4, BXL, _, CDV, 5, rest @ .., JNZ, 0] = &listing.program[..] else {
            return false;
        };
        let rest = rest.chunks(2).sorted().flatten().collect_vec();
        matches!(rest[..], [&ADV, 3, &BXL, _, &BXC, _, &OUT, 5]) && part2(&listing).is_ok()
    })
}
