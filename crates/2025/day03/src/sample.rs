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

/// Rows a little longer than part 2 needs, with few kinds of digit so that ties are common.
pub fn small(rng: &mut Rng) -> String {
    let (rows, length) = (rng.u8(1..=2), rng.u8(13..=16));
    let row = |_| {
        let highest = rng.char('3'..='9');
        (0..length).map(|_| rng.char('1'..=highest)).collect::<String>()
    };
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}

/// Whether the rows are equally long, leave part 2 a choice, and have no 0.
pub fn is_realistic(input: &str) -> bool {
    let length = input.lines().next().map_or(0, str::len);
    length > 12 && input.lines().all(|row| row.len() == length && !row.contains('0'))
}
