//! Five letters. Each pixel is clear down to some layer, has its colour there, and is noise below.

use advent_grid::{Point, draw_letters};
use advent_puzzle::Rng;

const LETTERS: &[u8] = b"ABCEFGHJKLPRUYZ";
const AREA: usize = 25 * 6;

pub fn image(rng: &mut Rng, word: &str, layers: usize) -> String {
    let dots = draw_letters(word).expect("the font has these");
    // The first layer has no zeros, so it decides part 1.
    let mut digits = vec!['2'; AREA * layers];
    for pixel in 0..AREA {
        let is_green = dots.contains(&Point::new(pixel as i64 % 25, pixel as i64 / 25));
        let top = if is_green && rng.u8(..4) == 0 { 0 } else { rng.usize(1..layers) };
        digits[top * AREA + pixel] = if is_green { '1' } else { '0' };
        for layer in top + 1..layers {
            digits[layer * AREA + pixel] = rng.digit(3);
        }
    }
    digits.into_iter().collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let word: String = (0..5).map(|_| char::from(LETTERS[rng.usize(..LETTERS.len())])).collect();
    image(rng, &word, 100 * scale)
}
