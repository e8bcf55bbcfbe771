//! Equations made with two operators or with three, a third of them then spoilt.

use advent_puzzle::Rng;
use itertools::Itertools;

fn equation(rng: &mut Rng) -> String {
    let operators = rng.u8(2..=3);
    let (mut terms, mut digits) = (vec![rng.u64(1..100)], 2);
    let mut value = terms[0];
    for _ in 0..rng.usize(2..12) {
        let length = [1, 1, 1, 2, 3][rng.usize(..5)];
        digits += length;
        if digits > 15 {
            break;
        }
        let shift = 10_u64.pow(length);
        let term = rng.u64(shift / 10..shift);
        value =
            [value + term, value * term, value * shift + term][usize::from(rng.u8(..operators))];
        terms.push(term);
    }
    format!("{}: {}", value + u64::from(rng.u8(..3) == 0), terms.iter().join(" "))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..850 * scale).map(|_| equation(rng)).join("\n")
}
