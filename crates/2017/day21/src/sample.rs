//! A complete book with random replacements. The puzzle fixes its size, so there is no scale.

use std::collections::HashSet;

use advent_puzzle::Rng;

use crate::square::Square;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let squares = |side: usize| (0..1 << (side * side)).map(move |pixels| Square { side, pixels });
    let mut kinds = HashSet::new();
    let patterns = squares(2).chain(squares(3)).filter(|square| kinds.insert(square.kind()));
    let rule = |pattern: Square| {
        let side = pattern.side + 1;
        let replacement = Square { side, pixels: rng.u16(..) >> (16 - side * side) };
        format!("{pattern} => {replacement}")
    };
    patterns.map(rule).collect::<Vec<_>>().join("\n")
}
