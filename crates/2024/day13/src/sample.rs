//! Machines with a button on each side of the diagonal. Half can be won near, and half far off.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{FURTHER, cross};

fn machine(rng: &mut Rng) -> String {
    let mut steps = [
        Point::new(rng.i64(50..100), rng.i64(11..50)),
        Point::new(rng.i64(11..50), rng.i64(50..100)),
    ];
    rng.shuffle(&mut steps);
    let [a, b] = steps;
    let mut prize = a * rng.i64(5..=95) + b * rng.i64(5..=95);
    if rng.bool() {
        let far = Point::new(FURTHER, FURTHER);
        let [on_a, on_b] = [cross(far, b), cross(a, far)].map(|area| (area / cross(a, b)) as i64);
        prize += a * on_a + b * on_b - far;
    }
    format!(
        "Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}",
        a.x, a.y, b.x, b.y, prize.x, prize.y
    )
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..320 * scale).map(|_| machine(rng)).join("\n\n")
}
