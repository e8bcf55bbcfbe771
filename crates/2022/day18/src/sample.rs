//! A hollow ball with a ragged, bubbly shell.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let radius =
        (10..100).take_while(|radius: &usize| radius.pow(3) <= 1000 * scale).last().unwrap_or(10);
    let is_lava = |&(x, y, z): &(usize, usize, usize)| {
        let squared: usize = [x, y, z].map(|axis| axis.abs_diff(radius).pow(2)).iter().sum();
        let percent = 100 * squared / radius.pow(2);
        (rng.usize(20..45)..rng.usize(80..110)).contains(&percent) && rng.u8(..12) > 0
    };
    let side = 0..=2 * radius;
    let mut cubes = iproduct!(side.clone(), side.clone(), side).filter(is_lava).collect_vec();
    rng.shuffle(&mut cubes);
    cubes.iter().map(|(x, y, z)| format!("{x},{y},{z}")).join("\n")
}
