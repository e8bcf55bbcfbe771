//! A course that dives more than it climbs and never breaks the surface.

use advent_puzzle::Rng;
use itertools::Itertools;

const COMMANDS: usize = 1000;
/// The aim creeps up to this, which keeps the answers within 31 bits, as real ones are.
const STEEPEST_AIM: usize = 700;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut aim = 0;
    let command = |index: usize| {
        let steepest = 9 + STEEPEST_AIM * index / (COMMANDS * scale);
        let (units, roll) = (rng.usize(1..=9), rng.u32(..100));
        if roll < 39 {
            format!("forward {units}")
        } else if (roll < 60 && units <= aim) || aim > steepest {
            aim -= units;
            format!("up {units}")
        } else {
            aim += units;
            format!("down {units}")
        }
    };
    (0..COMMANDS * scale).map(command).join("\n")
}
