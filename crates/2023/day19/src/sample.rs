//! A tree of workflows, in which every rule cuts the ratings that can reach it.

use std::collections::{HashSet, VecDeque};

use advent_puzzle::Rng;
use itertools::Itertools;

const WORKFLOWS: usize = 550;
const PARTS: usize = 200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut names = HashSet::from(["in".to_owned()]);
    let mut waiting = VecDeque::from([("in".to_owned(), [[1, 4000]; 4])]);
    let longest_name = if scale > 10 { 4 } else { 3 };
    let mut lines = Vec::new();
    while let Some((name, mut spans)) = waiting.pop_front() {
        let mut target = |rng: &mut Rng, spans| {
            if names.len() >= WORKFLOWS * scale || names.len() > 20 && rng.u8(..3) == 0 {
                return ["A", "R"][rng.usize(..2)].to_owned();
            }
            loop {
                let name: String = (0..rng.u8(2..=longest_name)).map(|_| rng.lowercase()).collect();
                if names.insert(name.clone()) {
                    waiting.push_back((name.clone(), spans));
                    return name;
                }
            }
        };
        let mut rules = Vec::new();
        for _ in 0..rng.u8(1..=3) {
            let width = |category: &usize| spans[*category][1] - spans[*category][0];
            let category = std::cmp::max_by_key(rng.usize(..4), rng.usize(..4), width);
            let [low, high]: [i32; 2] = spans[category];
            let last = rng.i32(low + (high - low) / 3..=high - (high - low) / 3).min(3999);
            let (under, over) = ([low.min(last), last], [last + 1, high.max(last + 1)]);
            let mut taken = spans;
            let test;
            (test, taken[category], spans[category]) = if rng.bool() {
                (format!("<{}", last + 1), under, over)
            } else {
                (format!(">{last}"), over, under)
            };
            rules.push(format!("{}{test}:{}", &"xmas"[category..=category], target(rng, taken)));
        }
        lines.push(format!("{name}{{{},{}}}", rules.join(","), target(rng, spans)));
    }
    rng.shuffle(&mut lines);
    let part = |_| {
        let [x, m, a, s] = [(); 4].map(|()| rng.u32(1..=4000));
        format!("{{x={x},m={m},a={a},s={s}}}")
    };
    format!("{}\n\n{}", lines.join("\n"), (0..PARTS * scale).map(part).join("\n"))
}
