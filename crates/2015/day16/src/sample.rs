//! Three amounts for each aunt, drawn again until she fits in just the parts that she should.

use crate::TAPE;
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut roles = vec![[false; 2]; 500 * scale];
    (roles[0], roles[1]) = ([true, false], [false, true]);
    rng.shuffle(&mut roles);
    let mut tape = TAPE;
    let aunt = |(role, number)| loop {
        rng.shuffle(&mut tape);
        let known = [0, 1, 2].map(|index| (tape[index], rng.u32(..=10)));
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
