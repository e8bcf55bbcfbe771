//! Scattered rocks that repeat within a few hundred spins.

use advent_algo::Orbit;
use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::Spinner;

const SIDE: usize = 100;
const MOST_SPINS: usize = 250;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let rocks = Grid::from_fn(SIDE, SIDE, |_| match rng.u8(..100) {
            0..20 => b'O',
            20..37 => b'#',
            _ => b'.',
        });
        let orbit = |mut spinner: Spinner| Orbit::find(Vec::new(), MOST_SPINS, |_| spinner.spin());
        if Spinner::new(&rocks).and_then(orbit).is_some() {
            return rocks.text();
        }
    }
}
