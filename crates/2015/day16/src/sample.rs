//! Three amounts for each aunt, drawn again until she fits in just the parts that she should.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{TAPE, parse};

/// `draw` gives an amount, given its reading.
fn aunts(rng: &mut Rng, count: usize, draw: fn(&mut Rng, u32) -> u32) -> String {
    let mut roles = vec![[false; 2]; count];
    (roles[0], roles[1]) = ([true, false], [false, true]);
    rng.shuffle(&mut roles);
    let mut tape = TAPE;
    let aunt = |(role, number)| loop {
        rng.shuffle(&mut tape);
        let known = [0, 1, 2].map(|index| (tape[index], draw(rng, tape[index].1)));
        let is_exact = known.iter().all(|((_, reading, _), amount)| amount == reading);
        let is_within =
            known.iter().all(|((_, reading, order), amount)| amount.cmp(reading) == *order);
        if [is_exact, is_within] == role {
            let mut amounts = known.iter().map(|((name, ..), amount)| format!("{name}: {amount}"));
            break format!("Sue {number}: {}", amounts.join(", "));
        }
    };
    roles.into_iter().zip(1..).map(aunt).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    aunts(rng, 500 * scale, |rng, _| rng.u32(..=10))
}

/// Amounts are close to their readings, so that the wrong aunts nearly fit.
pub fn small(rng: &mut Rng) -> String {
    aunts(rng, 4, |rng, reading| match rng.u8(..6) {
        0 => reading + 1,
        1 => reading.saturating_sub(1),
        2 => [0, 10][rng.usize(..2)],
        _ => reading,
    })
}

/// Whether the aunts are numbered in order, and each has three amounts.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|aunts| {
        aunts.iter().zip(1..).all(|(aunt, number)| aunt.number == number && aunt.amounts.len() == 3)
    })
}
