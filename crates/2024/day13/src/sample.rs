//! Machines with a button on each side of the diagonal. Half can be won near, and half far off.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{FURTHER, Machine, cross, parse};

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

pub fn small(rng: &mut Rng) -> String {
    loop {
        let input = (0..rng.u8(1..=2)).map(|_| machine(rng)).join("\n\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether no buttons are parallel, each moves along both axes, and part 1's limit never matters.
pub fn is_realistic(input: &str) -> bool {
    let is_usual = |machine: &Machine| {
        cross(machine.a, machine.b) != 0
            && [machine.a, machine.b].iter().all(|step| step.x > 0 && step.y > 0)
            && machine.fewest_tokens(0, 100) == machine.fewest_tokens(0, i64::MAX.into())
    };
    parse(input).is_ok_and(|machines| machines.iter().all(is_usual))
}
