//! Stacks, and moves that may empty one for a while, though each has a crate at the end.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

fn procedure(rng: &mut Rng, mut heights: Vec<usize>, moves: usize) -> String {
    rng.shuffle(&mut heights);
    let (stacks, tallest) = (heights.len(), heights.iter().copied().fold(0, usize::max));
    let mut slot =
        |is_full| if is_full { format!("[{}]", rng.uppercase()) } else { "   ".to_owned() };
    let row = |level| heights.iter().map(|&height| slot(level < height)).join(" ");
    let mut lines = (0..tallest).rev().map(row).collect_vec();
    lines.extend([(1..=stacks).map(|label| format!(" {label} ")).join(" "), String::new()]);
    let enough = lines.len() + moves;
    while lines.len() < enough || heights.contains(&0) {
        let from = rng.usize(..stacks);
        if heights[from] > 0 {
            let (to, count) =
                ((from + rng.usize(1..stacks)) % stacks, rng.usize(1..=heights[from]));
            heights[from] -= count;
            heights[to] += count;
            lines.push(format!("move {count} from {} to {}", from + 1, to + 1));
        }
    }
    lines.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    procedure(rng, vec![2, 3, 4, 5, 6, 7, 7, 8, 8], 450 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let (heights, moves) = (vec![rng.usize(1..=2), 2, rng.usize(2..=4)], rng.usize(1..=3));
        let input = procedure(rng, heights, moves);
        if input.matches("move").count() <= 4 {
            return input;
        }
    }
}

/// Whether every stack has a crate at the start and at the end, and each move changes stacks.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|procedure| {
        procedure.stacks.iter().all(|stack| !stack.is_empty())
            && procedure.moves.iter().all(|step| step.from != step.to)
            && part1(&procedure).is_ok_and(|tops| tops.len() == procedure.stacks.len())
    })
}
