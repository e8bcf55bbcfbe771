//! Random grids, drawn until one falls into step after a few hundred steps.

use advent_automata::Cascade;
use advent_grid::Grid;
use advent_puzzle::Rng;

const TRIES_PER_RANGE: usize = 200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (100 * scale).isqrt();
    // Large grids hardly ever fall into step unless their energies start closer together.
    for highest in (1..=8).rev() {
        for _ in 0..TRIES_PER_RANGE / scale {
            let energies = Grid::from_fn(side, side, |_| rng.u8(1..=highest));
            let unison = Cascade::new(&energies).first_unison(800);
            if unison.is_ok_and(|step| step > 200 || scale > 1) {
                return energies.to_string();
            }
        }
    }
    Grid::filled(side, side, 1).to_string()
}
