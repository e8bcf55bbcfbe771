//! Fifty cards, shuffled until both games come to an end.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::Deal;
use crate::game::{End, Game, Rules};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut cards = (1..=50).collect_vec();
    loop {
        rng.shuffle(&mut cards);
        let (first, second) = cards.split_at(25);
        let deal = Deal([first.into(), second.into()]);
        let ends = |rules| matches!(Game::new(&deal, rules).play(), Ok(End::Won { .. }));
        if ends(Rules::Plain) && ends(Rules::Recursive) {
            return format!(
                "Player 1:\n{}\n\nPlayer 2:\n{}",
                first.iter().join("\n"),
                second.iter().join("\n")
            );
        }
    }
}
