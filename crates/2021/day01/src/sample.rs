//! A sea floor that falls away unevenly.

use advent_puzzle::Rng;

const READINGS: usize = 2000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut depth = rng.u32(100..200);
    let mut reading = || {
        depth = depth.saturating_add_signed(rng.i32(-10..=18));
        depth.to_string()
    };
    (0..READINGS * scale).map(|_| reading()).collect::<Vec<_>>().join("\n")
}
