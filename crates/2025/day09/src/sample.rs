//! A ragged disc, with a thin slot cut most of the way across its middle.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (steps, radius) = (62 * scale as i64, 48_000 * scale as i64);
    let (centre, pitch) = (radius * 25 / 24, radius / steps);
    // Band `n` lies between levels `n` and `n + 1`, and the slot takes the middle one.
    let levels = (0..=2 * steps + 1).map(|n| centre - radius + n * pitch + rng.i64(0..pitch / 2));
    let levels = levels.collect_vec();
    let mut side = |sign: i64| {
        let (mut tiles, mut last) = (Vec::new(), 0);
        for (band, &[top, bottom]) in (0..).zip(levels.array_windows()) {
            let rise = top.midpoint(bottom) - centre;
            let reach = (radius * radius - rise * rise).max(0).isqrt() + rng.i64(100..800);
            let reach = if sign < 0 && band == steps { -radius * 9 / 10 } else { reach };
            last = reach + i64::from(reach == last);
            tiles.extend([top, bottom].map(|y| format!("{},{y}", centre + sign * last)));
        }
        tiles
    };
    let (right, left) = (side(1), side(-1));
    right.iter().chain(left.iter().rev()).join("\n") + "\n"
}
