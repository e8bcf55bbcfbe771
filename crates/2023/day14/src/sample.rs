//! Scattered rocks that repeat within a few hundred spins.

use advent_algo::cycle;
use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::fast::spinner::Spinner;

const SIDE: usize = 100;
const MOST_SPINS: u64 = 250;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let rocks = Grid::from_fn(SIDE, SIDE, |_| match rng.u8(..100) {
            0..20 => b'O',
            20..37 => b'#',
            _ => b'.',
        });
        let orbit =
            |mut spinner: Spinner| cycle::orbit(Vec::new(), MOST_SPINS, |_| spinner.spin()).ok();
        if Spinner::new(&rocks).and_then(orbit).is_some() {
            return rocks.text();
        }
    }
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=7);
    Grid::from_fn(side, side, |_| b"O#..."[rng.usize(..5)]).text()
}
