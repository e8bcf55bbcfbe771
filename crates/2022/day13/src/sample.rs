//! Lists up to five deep. No pair is equal, and no packet equals a divider.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..150 * scale).map(|_| pair(rng)).join("\n\n")
}

fn pair(rng: &mut Rng) -> String {
    // Packets that are equal have the same numbers in the same order.
    let numbers = |packet: &str| packet.replace(['[', ']', ','], "");
    loop {
        let packets = [list(rng, 0), list(rng, 0)];
        let keys = packets.each_ref().map(|packet| numbers(packet));
        if keys[0] != keys[1] && keys.iter().all(|key| key != "2" && key != "6") {
            return packets.join("\n");
        }
    }
}

fn list(rng: &mut Rng, depth: u8) -> String {
    let length = rng.u8(..=5);
    let mut item = || {
        if rng.u8(..4) >= depth { list(rng, depth + 1) } else { rng.u8(..=10).to_string() }
    };
    format!("[{}]", (0..length).map(|_| item()).join(","))
}
