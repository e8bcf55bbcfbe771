//! A thin forest, with trees crowded along the first slope.

use advent_grid::Grid;
use advent_puzzle::Rng;

const WIDTH: usize = 31;
const HEIGHT: usize = 323;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let crowding = rng.u8(45..90);
    let map = Grid::from_fn(WIDTH, HEIGHT * scale, |point| {
        let percent = if point.x == 3 * point.y % WIDTH as i64 { crowding } else { 22 };
        if point.x + point.y > 0 && rng.u8(..100) < percent { '#' } else { '.' }
    });
    map.to_string()
}
