//! Coordinates in a square, and one that is fenced in so that some area is finite.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let scale = scale.min(100);
    let places = 40..40 + (100_000 * scale).isqrt();
    let fence = [(200, 200), (160, 200), (240, 200), (200, 160), (200, 240)];
    let random = std::iter::repeat_with(|| (rng.usize(places.clone()), rng.usize(places.clone())));
    let mut sites = fence.into_iter().chain(random).unique().take(50 * scale).collect_vec();
    rng.shuffle(&mut sites);
    sites.iter().map(|(x, y)| format!("{x}, {y}")).join("\n")
}
