//! A wide valley, nine tenths blizzards, with none blowing along the columns of the gaps.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{parse, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (width, height) = [(120, 25), (100, 35)][rng.usize(..2)];
    let [width, height] = [width, height].map(|side: usize| (side * side * scale).isqrt() as i64);
    loop {
        let square = |Point { x, y }| match () {
            () if [(1, 0), (width, height + 1)].contains(&(x, y)) => '.',
            () if x == 0 || y == 0 || x > width || y > height => '#',
            () if rng.u8(..10) == 0 => '.',
            () => ['<', '>', '^', 'v'][rng.usize(..if x == 1 || x == width { 2 } else { 4 })],
        };
        let map = Grid::from_fn(width as usize + 2, height as usize + 2, square).to_string();
        if parse(&map).and_then(|valley| part2(&valley)).is_ok() {
            return map;
        }
    }
}
