//! Fifty cards, shuffled until both games come to an end.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::fast::both_games_end;
use crate::{Deal, parse};

fn deal(rng: &mut Rng, each: u32) -> String {
    let mut cards = (1..=2 * each).collect_vec();
    loop {
        rng.shuffle(&mut cards);
        let (first, second) = cards.split_at(each as usize);
        if both_games_end(&Deal([first.into(), second.into()])) {
            let [first, second] = [first, second].map(|deck| deck.iter().join("\n"));
            return format!("Player 1:\n{first}\n\nPlayer 2:\n{second}");
        }
    }
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    deal(rng, 25)
}

pub fn small(rng: &mut Rng) -> String {
    let each = rng.u32(3..=9);
    deal(rng, each)
}

pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|deal| both_games_end(&deal))
}
