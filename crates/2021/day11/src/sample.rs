//! Random grids, drawn until one falls into step after a few hundred steps.

use advent_automata::Cascade;
use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{STEPS, parse, part2};

const SIDE: usize = 10;
const TRIES_PER_RANGE: usize = 200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (SIDE * SIDE * scale).isqrt();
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

/// A real input is small already, and many solvers count on its size.
pub fn small(rng: &mut Rng) -> String {
    generate(rng, 1)
}

/// Whether the grid is ten by ten, and first flashes all at once after part 1's steps.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|cavern| {
        (cavern.energies.width(), cavern.energies.height()) == (SIDE, SIDE)
            && part2(&cavern).is_ok_and(|step| (STEPS + 1..=1000).contains(&step))
    })
}
