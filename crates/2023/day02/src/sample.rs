//! Games of three to six handfuls, of which the first shows every colour.

use advent_puzzle::Rng;
use itertools::Itertools;

const GAMES: usize = 100;

fn handful(rng: &mut Rng, colours: usize, most: u32) -> String {
    let mut names = ["red", "green", "blue"];
    rng.shuffle(&mut names);
    names[..colours].iter().map(|name| format!("{} {name}", rng.u32(1..=most))).join(", ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let game = |id| {
        let most = rng.u32(8..=20);
        let mut handfuls = (0..rng.u8(3..=6)).map(|index| {
            let colours = if index == 0 { 3 } else { rng.usize(1..=3) };
            handful(rng, colours, most)
        });
        format!("Game {id}: {}", handfuls.join("; "))
    };
    (1..=GAMES * scale).map(game).join("\n")
}
