//! The walls of a maze fall first, then cells off its solution, and last any cells.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let (open, exit) = (Grid::maze(36, 36, |choices| rng.usize(..choices)), Point::new(70, 70));
    let route = open.shortest_path(Point::ORIGIN, exit, Point::neighbours4, |_, &to| to);
    let route = route.map(|route| route.points).unwrap_or_default();
    let mut bytes = open.points().filter(|&at| at != Point::ORIGIN && at != exit).collect_vec();
    rng.shuffle(&mut bytes);
    bytes.sort_by_cached_key(|&at| (open[at], route.contains(&at)));
    rng.shuffle(&mut bytes[2900..]);
    // At least one byte must fall on the route.
    let blocker = route[route.len() / 2];
    let bytes = bytes[..3449].iter().chain([&blocker]).unique();
    bytes.map(|Point { x, y }| format!("{x},{y}")).join("\n") + "\n"
}
