//! A walk that spirals outwards, with some steps taken at random.

use advent_grid::hex::Flat;
use advent_puzzle::Rng;

const STEPS: usize = 8223;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut heading = Flat::ALL[rng.usize(..6)];
    let turn = if rng.bool() { 1 } else { -1 };
    let (mut side, mut steps) = (2, Vec::new());
    while steps.len() < STEPS * scale {
        for _ in 0..side {
            let strays = rng.u8(..10) < 4;
            steps.push(if strays { Flat::ALL[rng.usize(..6)] } else { heading }.name());
        }
        heading = heading.turn(turn);
        side += 1 + side * rng.usize(25..40) / 100;
    }
    steps[..STEPS * scale].join(",")
}

pub fn small(rng: &mut Rng) -> String {
    let steps: Vec<_> = (0..rng.u8(3..=12)).map(|_| Flat::ALL[rng.usize(..6)].name()).collect();
    steps.join(",")
}
