//! Most bots just reach one hidden point. A few stand far off, and are not the strongest.

use advent_grid::Point3;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let point = |rng: &mut Rng, range: std::ops::Range<i64>| {
        let [x, y, z] = [(); 3].map(|()| rng.i64(range.clone()));
        Point3::new(x, y, z)
    };
    let hidden = point(rng, 10_000_000..60_000_000);
    let bot = |index: usize| {
        let (position, radius) = if index.is_multiple_of(40) {
            (hidden + point(rng, 50_000_000..150_000_000), rng.i64(50_000_000..80_000_000))
        } else {
            let position = hidden + point(rng, -33_000_000..33_000_000);
            let slack = if rng.bool() { 0 } else { rng.i64(0..500) };
            (position, position.manhattan(hidden) as i64 + slack)
        };
        format!("pos=<{},{},{}>, r={radius}", position.x, position.y, position.z)
    };
    (0..1000 * scale).map(bot).join("\n")
}

/// A few bots with different radii, a little way from the origin.
pub fn small(rng: &mut Rng) -> String {
    let mut radii = (1..=7).collect_vec();
    rng.shuffle(&mut radii);
    radii.truncate(rng.usize(3..=6));
    let bot = |radius: u8| {
        format!("pos=<{}>, r={radius}", [(); 3].map(|()| rng.i8(-1..=7)).iter().join(","))
    };
    radii.into_iter().map(bot).join("\n")
}

/// Whether one bot is the strongest.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|bots| bots.iter().map(|bot| bot.radius).max_set().len() == 1)
}
