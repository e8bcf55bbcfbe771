//! Gusts of one to four jets, from each side in turn.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let gust = |arrow| std::iter::repeat_n(arrow, [1, 2, 2, 3, 3, 3, 4, 4][rng.usize(..8)]);
    ['>', '<'].into_iter().cycle().flat_map(gust).take(10_091 * scale).collect()
}
