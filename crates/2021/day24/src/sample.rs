//! Seven pushes and seven pops, nested at random. The puzzle has one size.

use advent_puzzle::Rng;

use crate::{BASE, DIGITS, block};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (mut stack, mut program) = (Vec::new(), Vec::new());
    for place in 0..DIGITS {
        let offset = rng.i64(1..=16);
        // As in real programs, the first push is the last to be popped.
        let pops = stack.len() == DIGITS - place || (stack.len() > 1 && rng.u8(..5) < 2);
        if let Some(pushed) = stack.pop_if(|_| pops) {
            let difference = rng.i64(i64::max(pushed - 16, -8)..=i64::min(pushed, 8));
            program.extend(block(BASE, difference - pushed, offset));
        } else {
            stack.push(offset);
            program.extend(block(1, rng.i64(10..=15), offset));
        }
    }
    program.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}
