//! Cups, combs and ledges, one below another, with many paths repeated.

use advent_puzzle::Rng;
use itertools::Itertools;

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
