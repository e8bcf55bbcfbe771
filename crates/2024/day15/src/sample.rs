//! A walled floor with a box on every fourth tile, and random moves.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (48 * 48 * scale).isqrt();
    let mut floor = Grid::from_fn(side, side, |_| b"#OOOO..........."[rng.usize(..16)]);
    floor[Point::new(side as i64 / 2, side as i64 / 2)] = b'@';
    let mut text = floor.bordered(b'#').text().trim_end().to_owned() + "\n\n";
    for _ in 0..20 * scale {
        text.extend((0..1000).map(|_| ['^', '>', 'v', '<'][rng.usize(..4)]).chain(['\n']));
    }
    text
}
