//! Cups, combs and ledges, one below another, with many paths repeated.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let depth = (165 * 165 * scale.min(100)).isqrt() as i64;
    let (mut shapes, mut x, mut y) = (Vec::new(), 500, 13);
    while y < depth {
        let (left, height) = (x - rng.i64(2..6), rng.i64(3..10));
        let (right, base) = (x + rng.i64(2..6), y + height);
        let corners = match rng.u8(..3) {
            0 => vec![(left, y + 1), (left, base), (right, base), (right, y)],
            1 => vec![(left, base), (right, base)],
            _ => (left..=right)
                .step_by(2)
                .flat_map(|tooth| [(tooth, base), (tooth, rng.i64(y..base)), (tooth, base)])
                .collect(),
        };
        shapes.push(corners.iter().map(|(x, y)| format!("{x},{y}")).join(" -> "));
        (x, y) = ((if rng.bool() { left - 1 } else { right + 1 }).clamp(440, 560), base + 3);
    }
    let mut paths = shapes.iter().cycle().take(150 * scale).collect_vec();
    rng.shuffle(&mut paths);
    paths.iter().join("\n")
}

/// A few short paths just under the source.
pub fn small(rng: &mut Rng) -> String {
    let path = |rng: &mut Rng| {
        let (x, y) = (rng.i64(497..=503), rng.i64(4..=7));
        let end = x + rng.i64(1..=4) * if x > 500 { -1 } else { 1 };
        let mut corners =
            vec![(x, y - rng.i64(0..=2)), (x, y), (end, y), (end, y - rng.i64(0..=2))];
        corners.dedup();
        corners.iter().map(|(x, y)| format!("{x},{y}")).join(" -> ")
    };
    loop {
        let cave = (0..rng.u8(1..=3)).map(|_| path(rng)).join("\n");
        if is_realistic(&cave) {
            return cave;
        }
    }
}

/// Whether every path has a wall, and sand spills past the rocks before it buries the source.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|path| !path.split(" -> ").all_equal())
        && parse(input).is_ok_and(|mut cave| {
            let mut path = vec![cave.source];
            while cave.settle(&mut path).is_some() {}
            !cave.blocked[cave.source]
        })
}
