//! Nine stacks, and moves that never empty one.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut heights = [2, 3, 4, 5, 6, 7, 7, 8, 8];
    rng.shuffle(&mut heights);
    let mut slot =
        |is_full| if is_full { format!("[{}]", rng.uppercase()) } else { "   ".to_owned() };
    let drawing =
        (0..8).rev().map(|level| heights.map(|height| slot(level < height)).join(" ")).join("\n");
    let labels = (1..=9).map(|label| format!(" {label} ")).join(" ");
    let mut next_move = || {
        let from =
            rng.choice((0..9).filter(|&stack| heights[stack] > 1).collect_vec()).unwrap_or(0);
        let (to, count) = ((from + rng.usize(1..9)) % 9, rng.usize(1..heights[from]));
        heights[from] -= count;
        heights[to] += count;
        format!("move {count} from {} to {}", from + 1, to + 1)
    };
    format!("{drawing}\n{labels}\n\n{}", (0..500 * scale).map(|_| next_move()).join("\n"))
}
