//! The net that real inputs have, with scattered walls.

use advent_puzzle::Rng;
use itertools::Itertools;

/// For each band of faces, how many are missing on the left, and how many there are.
const NET: [(usize, usize); 4] = [(1, 2), (1, 1), (0, 2), (0, 1)];

/// The board, with each tile from `tile`, but for an open one at the start.
fn board(side: usize, mut tile: impl FnMut() -> char) -> String {
    let mut text = String::new();
    for (indent, faces) in NET {
        for _ in 0..side {
            text += &" ".repeat(indent * side);
            text.extend((0..faces * side).map(|_| tile()));
            text.push('\n');
        }
    }
    text.replace_range(side..=side, ".");
    text
}

fn notes(rng: &mut Rng, side: usize, turns: usize, longest: u8) -> String {
    let board = board(side, || if rng.u8(..12) == 0 { '#' } else { '.' });
    let mut leg = || format!("{}{}", rng.u8(1..=longest), ['L', 'R'][rng.usize(..2)]);
    let legs = (0..turns).map(|_| leg()).join("");
    format!("{board}\n{legs}{}", rng.u8(1..=longest))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    notes(rng, (2500 * scale.min(100)).isqrt(), 2000 * scale.min(40), 50)
}

pub fn small(rng: &mut Rng) -> String {
    let (side, turns) = (rng.usize(2..=3), rng.usize(1..=5));
    notes(rng, side, turns, 11)
}

/// Whether the board is the usual net, and each turn of the path stands between two numbers.
pub fn is_realistic(input: &str) -> bool {
    let Some((rows, path)) = input.split_once("\n\n") else { return false };
    let side = rows.lines().count() / NET.len();
    (2..=rows.len().isqrt()).contains(&side)
        && rows.trim_start().starts_with('.')
        && rows.replace('#', ".") == board(side, || '.').trim_end()
        && path.trim_end().split(['L', 'R']).all(|steps| matches!(steps.parse::<u32>(), Ok(1..)))
}
