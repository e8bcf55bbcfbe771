//! A passcode of eight letters, drawn again until its longest path has hundreds of steps. Samples
//! do not scale, since a passcode's length hardly changes the work.

use crate::{parse, part2};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let passcode: String = (0..8).map(|_| rng.lowercase()).collect();
        if let Ok(300..900) = parse(&passcode).and_then(|passcode| part2(&passcode)) {
            return passcode;
        }
    }
}
