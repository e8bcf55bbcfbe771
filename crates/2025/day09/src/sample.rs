//! A ragged disc, with a thin slot cut most of the way across its middle.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

const SHORT_LOOP: usize = 50;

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

/// A few bands of different widths, each of which overlaps the next.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let (mut right, mut left, mut top) = (Vec::new(), Vec::new(), 1);
        for _ in 0..rng.u8(2..=3) {
            let bottom = top + 2 * rng.u8(1..=3);
            for (side, x) in [(&mut left, rng.u8(..4)), (&mut right, rng.u8(4..8))] {
                side.extend([[2 * x + 1, top], [2 * x + 1, bottom]]);
            }
            top = bottom;
        }
        let is_turned = rng.bool();
        let tile =
            |&[x, y]: &[u8; 2]| if is_turned { format!("{y},{x}") } else { format!("{x},{y}") };
        let input = right.iter().chain(left.iter().rev()).map(tile).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether the tiles form a loop that turns at each of them. In a short loop no two rows or columns
/// with red tiles may be neighbours, since stretches of a real one never lie side by side.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|floor| {
        let turns = |[a, _, c]: [&Point; 3]| a.x != c.x && a.y != c.y;
        let round = floor.0.iter().cycle().take(floor.0.len() + 2).collect_vec();
        let is_apart = |[a, b]: [&Point; 2]| a.x.abs_diff(b.x) != 1 && a.y.abs_diff(b.y) != 1;
        part2(&floor).is_ok()
            && round.array_windows().copied().all(turns)
            && (floor.0.len() > SHORT_LOOP || floor.0.iter().array_combinations().all(is_apart))
    })
}
