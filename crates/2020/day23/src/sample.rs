//! The nine labels, shuffled.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut labels: Vec<_> = ('1'..='9').collect();
    rng.shuffle(&mut labels);
    labels.into_iter().collect()
}
