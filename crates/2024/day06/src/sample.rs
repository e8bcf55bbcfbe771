//! Scattered obstacles, changed one at a time wherever that makes the guard's route longer.

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

use crate::{Guard, Lab, OBSTACLE};

const ATTEMPTS: usize = 300;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (130 * 130 * scale).isqrt();
    let start = Guard { at: Point::new(side as i64 / 2, side as i64 / 2), facing: Direction::Up };
    let (mut lab, mut route) = loop {
        let mut map =
            Grid::from_fn(side, side, |_| if rng.u8(..21) == 0 { OBSTACLE } else { b'.' });
        map[start.at] = b'^';
        let lab = Lab { map, start, approaches: OnceCell::new() };
        if let Some(route) = lab.walk().filter(|route| !route.is_empty()) {
            break (lab, route);
        }
    };
    for _ in 0..ATTEMPTS.div_ceil(scale) {
        let place = route[rng.usize(route.len().saturating_sub(side)..route.len())].ahead();
        lab.map[place] = OBSTACLE;
        match lab.walk() {
            Some(longer) if longer.len() > route.len() => route = longer,
            _ => lab.map[place] = b'.',
        }
    }
    lab.map.text()
}
