//! A square field, a third of it asteroids, with one best place.

use advent_grid::Grid;
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (rng.usize(900..1200) * scale.min(40)).isqrt();
    loop {
        let map =
            Grid::from_fn(side, side, |_| if rng.u8(..3) == 0 { '#' } else { '.' }).to_string();
        if crate::parse(&map).and_then(|field| crate::part2(&field)).is_ok() {
            return map;
        }
    }
}
