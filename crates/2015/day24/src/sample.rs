//! Most of the primes up to 127, and 1, drawn again until they split both ways. Samples do not
//! scale, since the search grows too fast.

use crate::{parse, part1, part2};
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let primes = (1..128_u32).filter(|number| (2..*number).all(|factor| number % factor != 0));
    loop {
        let input = primes.clone().filter(|_| rng.u8(..10) > 0).join("\n");
        if parse(&input).is_ok_and(|packages| part1(&packages).and(part2(&packages)).is_ok()) {
            return input;
        }
    }
}
