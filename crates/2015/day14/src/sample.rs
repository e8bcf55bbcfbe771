//! Reindeer that rest for longer the further they fly, so that the race is close.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let reindeer = |_| {
        let name: String = (0..6).map(|_| rng.lowercase()).collect();
        let (speed, flight) = (rng.u32(3..28), rng.u32(3..18));
        let rest = speed * flight * rng.u32(80..100) / 100;
        format!(
            "R{name} can fly {speed} km/s for {flight} seconds, but then must rest for {rest} seconds."
        )
    };
    (0..9 * scale).map(reindeer).join("\n")
}
