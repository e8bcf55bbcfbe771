//! A hollow ball with a ragged, bubbly shell.

use advent_grid::Point3;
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

/// The wall round a pocket of one to three cubes, which sometimes has a hole.
pub fn small(rng: &mut Rng) -> String {
    let mut pocket = vec![Point3::new(rng.i64(1..=2), rng.i64(1..=2), rng.i64(1..=2))];
    for _ in 0..rng.u8(..3) {
        let [x, y, z] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]][rng.usize(..3)];
        pocket.push(pocket[pocket.len() - 1] + Point3::new(x, y, z));
    }
    let around = pocket.iter().flat_map(|air| air.neighbours6()).unique();
    let mut wall = around.filter(|cube| !pocket.contains(cube)).collect_vec();
    rng.shuffle(&mut wall);
    let holes = usize::from(rng.u8(..3) == 0);
    wall[holes..].iter().map(|Point3 { x, y, z }| format!("{x},{y},{z}")).join("\n")
}

/// Whether no cube is listed twice, or has a negative coordinate.
pub fn is_realistic(input: &str) -> bool {
    !input.contains('-') && input.lines().all_unique()
}
