//! Eight allowed letters, not too near the end of the alphabet. Samples do not scale.

use crate::{ALLOWED, LENGTH};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let choices = |place| ALLOWED.len() - usize::from(place == 0);
    (0..LENGTH).map(|place| char::from(ALLOWED[rng.usize(..choices(place))])).collect()
}
