//! Five letters. Each pixel is clear down to some layer, has its colour there, and is noise below.

use advent_grid::{Point, draw_letters};
use advent_puzzle::Rng;

use crate::{RED, parse, part2};

const LETTERS: &[u8] = b"ABCEFGHJKLPRUYZ";
const AREA: usize = 25 * 6;

pub fn image(rng: &mut Rng, word: &str, layers: usize) -> String {
    let dots = draw_letters(word).expect("the font has these");
    let is_front_heavy = rng.bool();
    let mut digits = vec!['2'; AREA * layers];
    for pixel in 0..AREA {
        let is_green = dots.contains(&Point::new(pixel as i64 % 25, pixel as i64 / 25));
        let (one, other) = (rng.usize(..layers), rng.usize(..layers));
        let top = if is_front_heavy { one.min(other) } else { one };
        digits[top * AREA + pixel] = if is_green { '1' } else { '0' };
        for layer in top + 1..layers {
            digits[layer * AREA + pixel] = rng.digit(3);
        }
    }
    digits.into_iter().collect()
}

fn message(rng: &mut Rng, layers: usize) -> String {
    loop {
        let word: String =
            (0..5).map(|_| char::from(LETTERS[rng.usize(..LETTERS.len())])).collect();
        let input = image(rng, &word, layers);
        if has_one_best_layer(&input) {
            return input;
        }
    }
}

fn has_one_best_layer(input: &str) -> bool {
    let zeros = |layer: &[u8]| layer.iter().map(|&digit| usize::from(digit == RED)).sum();
    let mut counts: Vec<usize> = input.trim_end().as_bytes().chunks(AREA).map(zeros).collect();
    counts.sort_unstable();
    counts.first() != counts.get(1)
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    message(rng, 100 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    message(rng, 2)
}

/// Whether no layers tie for the fewest zeros, and the picture is of letters.
pub fn is_realistic(input: &str) -> bool {
    has_one_best_layer(input) && parse(input).is_ok_and(|image| part2(&image).is_ok())
}
