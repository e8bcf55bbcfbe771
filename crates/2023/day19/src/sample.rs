//! A tree of workflows, in which every rule cuts the ratings that can reach it.

use std::collections::{HashSet, VecDeque};

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const WORKFLOWS: usize = 550;
const PARTS: usize = 200;

/// The lines, and for each category the ratings that lie next to a cut.
fn workflows(rng: &mut Rng, count: usize) -> (String, [Vec<i32>; 4]) {
    let mut names = HashSet::from(["in".to_owned()]);
    let mut waiting = VecDeque::from([("in".to_owned(), [[1, 4000]; 4])]);
    let longest_name = if count > 10 * WORKFLOWS { 4 } else { 3 };
    let (mut lines, mut edges) = (Vec::new(), [const { Vec::new() }; 4]);
    while let Some((name, mut spans)) = waiting.pop_front() {
        let mut target = |rng: &mut Rng, spans| {
            if names.len() >= count || names.len() > 20 && rng.u8(..3) == 0 {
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
            edges[category].extend([last, last + 1]);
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
    (lines.join("\n"), edges)
}

fn part([x, m, a, s]: [i32; 4]) -> String {
    format!("{{x={x},m={m},a={a},s={s}}}")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (workflows, _) = workflows(rng, WORKFLOWS * scale);
    let mut parts = (0..PARTS * scale).map(|_| part([(); 4].map(|()| rng.i32(1..=4000))));
    format!("{workflows}\n\n{}", parts.join("\n"))
}

/// Ratings are next to a cut wherever their category has one.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(1..=3);
    let (workflows, edges) = workflows(rng, count);
    let mut rating = |edges: &Vec<i32>| rng.choice(edges).map_or_else(|| rng.i32(1..10), |&it| it);
    let mut parts = (0..3).map(|_| part(edges.each_ref().map(&mut rating)));
    format!("{workflows}\n\n{}", parts.join("\n"))
}

/// Whether there are parts, every workflow has a test, and every number is a possible rating.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|system| {
        !system.parts.is_empty()
            && system.parts.iter().flatten().all(|rating| (1..=4000).contains(rating))
            && system.rules.iter().all(|rule| (2..=4000).contains(&rule.threshold))
    })
}
