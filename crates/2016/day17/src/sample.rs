//! A passcode of eight letters, drawn again until it has one shortest path and its longest has
//! hundreds of steps. Samples do not scale, since a passcode's length hardly changes the work.

use crate::{parse, part1, part2};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let passcode: String = (0..8).map(|_| rng.lowercase()).collect();
        let longest = parse(&passcode).and_then(|it| part1(&it).and_then(|_| part2(&it)));
        if let Ok(300..900) = longest {
            return passcode;
        }
    }
}
