//! Twenty small boxes about the origin, then large ones scattered over a distant sphere.

use advent_puzzle::Rng;

use crate::NEAR;

const NEAR_STEPS: usize = 20;
const FAR_STEPS: usize = 400;
const RADIUS: f64 = 80_000.0;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut lines = Vec::new();
    for index in 0..NEAR_STEPS {
        let turns_on = index < NEAR_STEPS / 2 || index % 2 == 1;
        let ranges = [(); 3].map(|()| {
            let side = if turns_on { rng.i64(44..=54) } else { rng.i64(9..=19) };
            let low = rng.i64(1 - NEAR..NEAR - side);
            (low, low + side)
        });
        lines.push(describe(turns_on, ranges));
    }
    // The sphere grows with the count, so that the boxes are as crowded at any scale.
    let radius = RADIUS * (scale as f64).sqrt();
    for index in 0..FAR_STEPS * scale {
        let turns_on = index < FAR_STEPS * scale / 2 || rng.bool();
        let ranges = direction(rng).map(|part| {
            let middle = (part * radius) as i64;
            (middle - rng.i64(1000..20_000), middle + rng.i64(1000..20_000))
        });
        lines.push(describe(turns_on, ranges));
    }
    lines.join("\n")
}

/// A random point on the unit sphere.
fn direction(rng: &mut Rng) -> [f64; 3] {
    loop {
        let point = [(); 3].map(|()| 2.0 * rng.f64() - 1.0);
        let length = point.iter().map(|part| part * part).sum::<f64>().sqrt();
        if (0.1..1.0).contains(&length) {
            return point.map(|part| part / length);
        }
    }
}

pub fn describe(turns_on: bool, ranges: [(i64, i64); 3]) -> String {
    let [x, y, z] = ranges.map(|(low, high)| format!("{low}..{high}"));
    format!("{} x={x},y={y},z={z}", if turns_on { "on" } else { "off" })
}
