//! A sparse sky, with a few rows and columns kept empty.

use advent_grid::Grid;
use advent_puzzle::Rng;

const CELLS: usize = 140 * 140;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (CELLS * scale).isqrt();
    let is_open: Vec<_> = (0..2 * side).map(|_| rng.u8(..20) > 0).collect();
    let sky = Grid::from_fn(side, side, |at| {
        let may_shine = is_open[at.x as usize] && is_open[side + at.y as usize];
        if may_shine && rng.u8(..40) == 0 { '#' } else { '.' }
    });
    sky.to_string()
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=6);
    let (mut sky, galaxies) = (Grid::filled(side, side, '.'), rng.usize(2..=4));
    for place in rng.choose_multiple(sky.points(), galaxies) {
        sky[place] = '#';
    }
    sky.to_string()
}
