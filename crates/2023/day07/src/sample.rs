//! Distinct hands, each drawn from a few kinds of card so that every type is common.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::CARDS;

const HANDS: usize = 1000;
const MOST_HANDS: usize = 100_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (mut cards, mut bids) = (CARDS.to_vec(), rng.fork());
    let hands = std::iter::repeat_with(|| {
        rng.shuffle(&mut cards);
        let kinds = rng.usize(1..=9);
        (0..5).map(|_| char::from(cards[rng.usize(..kinds)])).collect::<String>()
    });
    let hands = hands.unique().take((HANDS * scale).min(MOST_HANDS));
    hands.map(|hand| format!("{hand} {}", bids.u32(1..=1000))).join("\n")
}
