//! Two random walks that set out in opposite directions, turn at each stretch, and cross.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{PORT, fast, parse, part1};

/// Each wire has `turns` stretches after its first, and none is longer than `longest`.
fn crossing_wires(rng: &mut Rng, turns: usize, longest: u32) -> String {
    loop {
        let wires = ["R", "L"].map(|first| {
            let lead = longest - rng.u32(..longest.min(10));
            let turn = |index: usize| {
                let heading = [["L", "R"], ["U", "D"]][index % 2][rng.usize(..2)];
                format!("{heading}{}", rng.u32(1..=longest))
            };
            format!("{first}{lead},{}", (1..=turns).map(turn).join(","))
        });
        let input = wires.join("\n");
        if parse(&input).and_then(|panel| part1(&panel)).is_ok() {
            return input;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        let input = crossing_wires(rng, 300 * scale, 999);
        // The check compares every pair of stretches, which is too slow for larger samples.
        if scale > 1 || is_realistic(&input) {
            return input;
        }
    }
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let turns = rng.usize(3..=7);
        let input = crossing_wires(rng, turns, 7);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether each stretch turns a corner, and the best crossings are ones where the wires pass
/// straight over each other.
pub fn is_realistic(input: &str) -> bool {
    let Ok(panel) = parse(input) else { return false };
    let Ok(least) = fast::least(&panel) else { return false };
    let always_turns = panel.wires.iter().all(|wire| {
        let mut is_level = wire.0.iter().map(|(heading, _)| heading.step().y == 0).tuple_windows();
        is_level.all(|(one, next)| one != next)
    });
    let [first, second] = panel.wires.each_ref().map(fast::stretches);
    let clean = first.iter().cartesian_product(&second).filter_map(|(one, other)| {
        let at = one.shared_with(other)?.min;
        let ends = [one.bounds.min, one.bounds.max, other.bounds.min, other.bounds.max];
        (at != PORT && !ends.contains(&at))
            .then(|| (at.manhattan(PORT), one.steps_to(at) + other.steps_to(at)))
    });
    let (distances, steps): (Vec<u64>, Vec<u64>) = clean.unzip();
    always_turns && distances.contains(&least.distance) && steps.contains(&least.steps)
}
