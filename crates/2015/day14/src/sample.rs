//! Reindeer that rest for longer the further they fly, so that the race is close.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Reindeer, SECONDS, parse};

fn describe(name: &str, speed: u32, flight: u32, rest: u32) -> String {
    format!(
        "{name} can fly {speed} km/s for {flight} seconds, but then must rest for {rest} seconds."
    )
}

fn herd(rng: &mut Rng, count: usize) -> String {
    let reindeer = |_| {
        let name: String = (0..6).map(|_| rng.lowercase()).collect();
        let (speed, flight) = (rng.u32(3..28), rng.u32(3..18));
        describe(&format!("R{name}"), speed, flight, speed * flight * rng.u32(80..100) / 100)
    };
    (0..count).map(reindeer).join("\n")
}

fn ends_in_mid_flight(herd: &[Reindeer]) -> bool {
    let end = SECONDS.get();
    let winner = herd.iter().max_by_key(|reindeer| reindeer.distance_after(end));
    winner.is_some_and(|winner| (1..winner.flight).contains(&(end % (winner.flight + winner.rest))))
}

/// In some real races the winner is still flying at the end, so half of the samples prefer that.
pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let redraws = if rng.bool() { 100 } else { 0 };
    let mut input = herd(rng, 9 * scale);
    for _ in 0..redraws {
        if parse(&input).is_ok_and(|herd| ends_in_mid_flight(&herd)) {
            break;
        }
        input = herd(rng, 9 * scale);
    }
    input
}

/// With an average of about 1 km/s each, the lead is often shared.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=3);
    let reindeer = |name: &&str| {
        let (speed, flight) = (rng.u32(2..=4), rng.u32(1..=4));
        describe(name, speed, flight, (speed - 1) * flight + rng.u32(0..=1))
    };
    ["Ash", "Bay", "Cob"][..count].iter().map(reindeer).join("\n")
}

/// Whether the names differ.
pub fn is_realistic(input: &str) -> bool {
    input.lines().map(|line| line.split(' ').next()).all_unique()
}
