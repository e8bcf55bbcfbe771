//! A framed tree among strays, run backwards from a random second.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

const ROBOTS: usize = 500;

fn is_drawn(x: i64, y: i64) -> bool {
    let half_width = match y {
        4..=24 => (y - 4) % 7 + (y - 4) / 7 * 2,
        25..=28 => 1,
        _ => -1,
    };
    x == 0 || x == 30 || y == 0 || y == 32 || (x - 15).abs() <= half_width
}

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let floor = Grid::filled(101, 103, ());
    let (corner, second) = (Point::new(rng.i64(20..50), rng.i64(20..50)), rng.i64(1000..10_000));
    let drawn = iproduct!(0..=30, 0..=32).filter(|&(x, y)| is_drawn(x, y));
    let tree = drawn.map(|(x, y)| corner + Point::new(x, y));
    let strays = std::iter::repeat_with(|| Point::new(rng.i64(0..101), rng.i64(0..103)));
    let mut places = tree.chain(strays).unique().take(ROBOTS).collect_vec();
    rng.shuffle(&mut places);
    let robot = |place: Point| {
        let velocity = Point::new(rng.i64(-99..100), rng.i64(-99..100));
        let start = floor.wrap(place - velocity * second);
        format!("p={},{} v={},{}", start.x, start.y, velocity.x, velocity.y)
    };
    places.into_iter().map(robot).join("\n") + "\n"
}
