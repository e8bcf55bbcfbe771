//! Distinct hands, each drawn from a few kinds of card so that every type is common.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{CARDS, parse};

const HANDS: usize = 1000;
const MOST_HANDS: usize = 100_000;

/// `count` different hands from `cards`, each of at most `most_kinds` kinds.
fn hands(rng: &mut Rng, cards: &[u8], most_kinds: usize, count: usize, top_bid: u32) -> String {
    let (mut cards, mut bids) = (cards.to_vec(), rng.fork());
    let hands = std::iter::repeat_with(|| {
        rng.shuffle(&mut cards);
        let kinds = rng.usize(1..=most_kinds);
        (0..5).map(|_| char::from(cards[rng.usize(..kinds)])).collect::<String>()
    });
    hands.unique().take(count).map(|hand| format!("{hand} {}", bids.u32(1..=top_bid))).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    hands(rng, CARDS, 9, (HANDS * scale).min(MOST_HANDS), 1000)
}

/// A few kinds of card, among them `J`, so that types tie and jokers are common.
pub fn small(rng: &mut Rng) -> String {
    let mut cards = rng.choose_multiple(CARDS.iter().copied(), 5);
    cards.push(b'J');
    let count = rng.usize(2..=5);
    hands(rng, &cards, cards.len(), count, 20)
}

/// Whether equal hands have equal bids, as the puzzle does not say which of them ranks higher.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|hands| {
        let different = hands.iter().map(|hand| (hand.cards, hand.bid)).unique();
        different.map(|(cards, _)| cards).all_unique()
    })
}
