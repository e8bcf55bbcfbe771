//! Nodes about three quarters full, with one empty, and a wall of huge ones above that.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::{parse, part2};

pub fn line(x: usize, y: usize, size: u32, used: u32) -> String {
    let (name, free) = (format!("/dev/grid/node-x{x}-y{y}"), size - used);
    format!("{name:22} {size:4}T {used:4}T {free:5}T {:4}%", 100 * used / size)
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut side = |sides| (rng.usize(sides).pow(2) * scale).isqrt();
    let (width, height) = (side(30..39), side(25..32));
    let (wall_x, wall_y) = (rng.usize(1..width - 4), rng.usize(2..height - 3));
    listing(rng, (width, height), (wall_x, wall_y))
}

pub fn small(rng: &mut Rng) -> String {
    let width = rng.usize(3..=4);
    let wall_x = rng.usize(1..width - 1);
    listing(rng, (width, 4), (wall_x, 2))
}

/// Whether it has both headings, is a sliding puzzle, and has no wall in its top two rows.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|nodes| {
        input.lines().count() == nodes.len() + 2
            && nodes.iter().all(|node| node.place.y >= 2 || node.used < 100)
            && part2(&nodes).is_ok()
    })
}

/// The wall runs from the given place to the right edge.
fn listing(
    rng: &mut Rng,
    (width, height): (usize, usize),
    (wall_x, wall_y): (usize, usize),
) -> String {
    let hole = (rng.usize(wall_x..width - 1), rng.usize(wall_y + 1..height));
    let node = |(x, y)| match (x, y) {
        _ if (x, y) == hole => line(x, y, rng.u32(85..95), 0),
        _ if y == wall_y && x >= wall_x => line(x, y, rng.u32(501..511), rng.u32(490..500)),
        _ => line(x, y, rng.u32(85..95), rng.u32(64..74)),
    };
    let nodes = iproduct!(0..width, 0..height).map(node).join("\n");
    format!("root@sample# df -h\nFilesystem              Size  Used  Avail  Use%\n{nodes}")
}
