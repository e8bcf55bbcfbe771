//! Square beds with ragged edges, and a few stray plants.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

const BED: usize = 9;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (140 * 140 * scale).isqrt();
    let beds = Grid::from_fn(side / BED + 2, side / BED + 2, |_| rng.u8(b'A'..=b'Z'));
    let plant = |plot: Point| match rng.u8(..100) {
        0 => rng.u8(b'A'..=b'Z'),
        _ => beds[(plot + Point::new(rng.i64(0..2), rng.i64(0..2))) / BED as i64],
    };
    Grid::from_fn(side, side, plant).text()
}

/// Mostly one plant, so that its regions have holes and touch themselves at corners.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(2..=5);
    Grid::from_fn(side, side, |_| b"KKKKMMT"[rng.usize(..7)]).text()
}
