//! Twenty small boxes about the origin, then large ones scattered over a distant sphere.

use advent_puzzle::Rng;

use crate::{NEAR, parse};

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

/// A few boxes that crowd the origin, and sometimes one that is out of part 1's sight.
pub fn small(rng: &mut Rng) -> String {
    let near = rng.u8(2..=5);
    let line = |index| {
        let mut ranges = [(); 3].map(|()| {
            let low = rng.i64(-2..=1);
            (low, low + rng.i64(1..=3))
        });
        if index == near {
            let far = if rng.bool() { NEAR + 3 } else { -NEAR - 5 };
            let (low, high) = &mut ranges[rng.usize(..3)];
            (*low, *high) = (*low + far, *high + far);
        }
        describe(index == 0 || rng.u8(..3) > 0, ranges)
    };
    (0..near + near % 2).map(line).collect::<Vec<_>>().join("\n")
}

/// Whether the first step turns cubes on, and each box is wholly inside part 1's region or wholly
/// outside it.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|reboot| {
        let mut steps = reboot.0.iter();
        reboot.0[0].turns_on
            && reboot.near_steps().iter().all(|near| steps.any(|step| step.cuboid == near.cuboid))
    })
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
