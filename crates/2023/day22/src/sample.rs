//! Short bricks in a shaft ten cubes square.

use std::collections::HashSet;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::MOST_BRICKS;

const BRICKS: usize = 1300;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = (BRICKS * scale).min(MOST_BRICKS);
    let (mut taken, mut lines) = (HashSet::new(), Vec::new());
    while lines.len() < count {
        let axis = [0, 0, 0, 1, 1, 1, 2][rng.usize(..7)];
        let length = 2 + usize::from(rng.bool()) + usize::from(rng.bool());
        let low = [rng.usize(..10), rng.usize(..10), rng.usize(1..count / 4)];
        let cube = |along| {
            std::array::from_fn::<_, 3, _>(|index| low[index] + along * usize::from(index == axis))
        };
        let high = cube(length - 1);
        if high[0].max(high[1]) < 10 && (0..length).all(|along| !taken.contains(&cube(along))) {
            taken.extend((0..length).map(cube));
            lines.push(format!("{}~{}", low.iter().join(","), high.iter().join(",")));
        }
    }
    lines.join("\n")
}
