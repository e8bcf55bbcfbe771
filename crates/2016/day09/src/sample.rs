//! Markers nested up to seven deep, round runs of capitals.

use advent_puzzle::Rng;

const LENGTH: usize = 13_000;

/// The numbers of repeats, letters and inner sections all grow with `most`.
fn section(rng: &mut Rng, depth: u8, most: u8) -> String {
    let text: String = if depth == 0 || rng.u8(..3) == 0 {
        (0..rng.u8(1..=most + 4)).map(|_| rng.uppercase()).collect()
    } else {
        (0..rng.u8(1..=most / 3)).map(|_| section(rng, depth - 1, most)).collect()
    };
    format!("({}x{}){text}", text.len(), rng.u8(1..=most))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut file = String::new();
    while file.len() < LENGTH * scale {
        file += &section(rng, 6, 15);
    }
    file
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| section(rng, 2, 6)).collect()
}

/// Whether markers nest neatly, brackets belong only to markers, and nothing is repeated 0 times.
pub fn is_realistic(input: &str) -> bool {
    input.matches('(').count() == input.matches(')').count()
        && !input.contains("x0)")
        && crate::parse(input).and_then(|file| crate::part2(&file)).is_ok()
}
