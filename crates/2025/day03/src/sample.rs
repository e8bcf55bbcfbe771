//! Rows of 100 digits, most of them low.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut text = String::new();
    for _ in 0..200 * scale {
        let highest = rng.char('4'..='9');
        let digit = |_| rng.char('1'..=highest).min(rng.char('2'..=highest));
        text.extend((0..100).map(digit).chain(['\n']));
    }
    text
}
