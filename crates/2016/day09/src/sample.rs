//! Markers nested up to six deep, round runs of capitals.

use advent_puzzle::Rng;

const LENGTH: usize = 13_000;

fn section(rng: &mut Rng, depth: u8) -> String {
    let text: String = if depth == 0 || rng.u8(..3) == 0 {
        (0..rng.u8(1..20)).map(|_| rng.uppercase()).collect()
    } else {
        (0..rng.u8(1..=5)).map(|_| section(rng, depth - 1)).collect()
    };
    format!("({}x{}){text}", text.len(), rng.u8(1..=15))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut file = String::new();
    while file.len() < LENGTH * scale {
        file += &section(rng, 5);
    }
    file
}
