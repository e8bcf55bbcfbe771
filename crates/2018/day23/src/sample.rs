//! Most bots just reach one hidden point, and a few stand far off.

use advent_grid::Point3;
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let point = |rng: &mut Rng, range: std::ops::Range<i64>| {
        let [x, y, z] = [(); 3].map(|()| rng.i64(range.clone()));
        Point3::new(x, y, z)
    };
    let hidden = point(rng, 10_000_000..60_000_000);
    let bot = |index: usize| {
        let (position, radius) = if index.is_multiple_of(40) {
            (hidden + point(rng, 50_000_000..150_000_000), rng.i64(50_000_000..99_000_000))
        } else {
            let position = hidden + point(rng, -33_000_000..33_000_000);
            let slack = if rng.bool() { 0 } else { rng.i64(0..500) };
            (position, position.manhattan(hidden) as i64 + slack)
        };
        format!("pos=<{},{},{}>, r={radius}", position.x, position.y, position.z)
    };
    (0..1000 * scale).map(bot).join("\n")
}
