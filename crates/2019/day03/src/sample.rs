//! Two random walks that set out in opposite directions, turn at each stretch, and cross.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        let wires = ["R", "L"].map(|first| {
            let turn = |index: usize| {
                let heading = [["L", "R"], ["U", "D"]][index % 2][rng.usize(..2)];
                format!("{heading}{}", rng.u32(1..1000))
            };
            format!("{first}1000,{}", (1..=300 * scale.min(30)).map(turn).join(","))
        });
        let input = wires.join("\n");
        if crate::parse(&input).and_then(|wires| crate::part1(&wires)).is_ok() {
            return input;
        }
    }
}
