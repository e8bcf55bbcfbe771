//! A wide valley, nine tenths blizzards, with none blowing along the columns of the gaps.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{parse, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (width, height) = [(120, 25), (100, 35)][rng.usize(..2)];
    let [width, height] = [width, height].map(|side: usize| (side * side * scale).isqrt() as i64);
    valley(rng, width, height, 10)
}

pub fn small(rng: &mut Rng) -> String {
    let (width, height) = (rng.i64(3..=6), rng.i64(2..=4));
    valley(rng, width, height, 50)
}

/// Whether the gaps are in the corners with no blizzard blowing at them, and there is a way through.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|valley| {
        let last = valley.ground.width() - 1;
        valley.gaps.map(|gap| gap.x as usize) == [0, last]
            && [0, last].iter().all(|&x| valley.ground.column(x).all(|it| !b"^v".contains(it)))
            && part2(&valley).is_ok()
    })
}

fn valley(rng: &mut Rng, width: i64, height: i64, percent_calm: u8) -> String {
    loop {
        let square = |Point { x, y }| match () {
            () if [(1, 0), (width, height + 1)].contains(&(x, y)) => '.',
            () if x == 0 || y == 0 || x > width || y > height => '#',
            () if rng.u8(..100) < percent_calm => '.',
            () => ['<', '>', '^', 'v'][rng.usize(..if x == 1 || x == width { 2 } else { 4 })],
        };
        let map = Grid::from_fn(width as usize + 2, height as usize + 2, square).to_string();
        if parse(&map).and_then(|valley| part2(&valley)).is_ok() {
            return map;
        }
    }
}
