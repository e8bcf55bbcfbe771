//! A walled floor with a box on every fourth tile, and random moves.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (48 * 48 * scale).isqrt();
    let mut floor = Grid::from_fn(side, side, |_| b"#OOOO..........."[rng.usize(..16)]);
    floor[Point::new(side as i64 / 2, side as i64 / 2)] = b'@';
    let mut text = floor.bordered(b'#').text().trim_end().to_owned() + "\n\n";
    for _ in 0..20 * scale {
        text.extend((0..1000).map(|_| ['^', '>', 'v', '<'][rng.usize(..4)]).chain(['\n']));
    }
    text
}

/// Crowded with boxes, and with moves in runs, so that the robot pushes some of them.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=6);
    let mut floor = Grid::from_fn(side, side, |_| b"#OOOOO.........."[rng.usize(..16)]);
    floor[Point::new(side as i64 / 2, side as i64 / 2)] = b'@';
    let runs = rng.u8(4..=14);
    let run = |_| ["^", ">", "v", "<"][rng.usize(..4)].repeat(rng.usize(1..=2));
    let moves: String = (0..runs).map(run).collect();
    format!("{}\n\n{moves}", floor.bordered(b'#').text().trim_end())
}

/// Whether the map is square, with a wall all round.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).is_ok_and(|crate::Plan { map, .. }| {
        let is_walled = |at| map[at] == b'#' || map.neighbours4(at).count() == 4;
        map.width() == map.height() && map.points().all(is_walled)
    })
}
