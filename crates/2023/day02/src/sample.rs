//! Games of three to six handfuls, of which at least one shows every colour.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const GAMES: usize = 100;

fn handful(rng: &mut Rng, colours: usize, most: u32) -> String {
    let mut names = ["red", "green", "blue"];
    rng.shuffle(&mut names);
    names[..colours].iter().map(|name| format!("{} {name}", rng.u32(1..=most))).join(", ")
}

fn game(rng: &mut Rng, id: usize, count: usize, most: u32) -> String {
    let full = rng.usize(..count);
    let mut handfuls = (0..count).map(|index| {
        let colours = if index == full { 3 } else { rng.usize(1..=3) };
        handful(rng, colours, most)
    });
    format!("Game {id}: {}", handfuls.join("; "))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let any_game = |id| {
        let (count, most) = (rng.usize(3..=6), rng.u32(8..=20));
        game(rng, id, count, most)
    };
    (1..=GAMES * scale).map(any_game).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (1..=rng.usize(1..=3)).map(|id| game(rng, id, 2, 15)).join("\n")
}

/// Whether the games are numbered in order, and each shows every colour.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|games| {
        games.iter().zip(1..).all(|(game, id)| game.id == id && !game.smallest_bag().contains(&0))
    })
}
