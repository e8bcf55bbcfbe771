//! A tree of long chains, in no order, with `YOU` and `SAN` at two tips.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

/// With no vowels, no name is `COM`, `YOU` or `SAN`.
const SYMBOLS: &[u8] = b"123456789BCDFGHJKLMNPQRSTVWXYZ";

/// About one object in `rarity` starts a new branch.
fn map(rng: &mut Rng, count: usize, rarity: u8) -> String {
    let length = ((2 * count).ilog(SYMBOLS.len()) + 1).max(3);
    let name = || (0..length).map(|_| char::from(SYMBOLS[rng.usize(..SYMBOLS.len())])).collect();
    let others = std::iter::repeat_with(name).unique().take(count);
    let names: Vec<String> = std::iter::once("COM".into()).chain(others).collect();
    let mut orbits = Vec::new();
    for (index, name) in names.iter().enumerate().skip(1) {
        let centre = if rng.u8(..rarity) == 0 { rng.usize(index / 2..index) } else { index - 1 };
        orbits.push(format!("{}){name}", names[centre]));
    }
    orbits.extend(
        ["YOU", "SAN"].map(|name| format!("{}){name}", names[rng.usize(count / 2..count)])),
    );
    rng.shuffle(&mut orbits);
    orbits.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = rng.usize(1000..2000) * scale;
    map(rng, count, 20)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.usize(4..=8);
        let input = map(rng, count, 2);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether names have three symbols, all goes round `COM`, and `YOU` and `SAN` are at two tips.
pub fn is_realistic(input: &str) -> bool {
    let orbits = |centre: &str| input.lines().filter(|line| line.starts_with(centre)).count();
    input.lines().all(|line| line.len() == 7)
        && ["COM", "YOU", "SAN"].map(orbits) == [1, 0, 0]
        && !input.contains(")COM")
        && parse(input).is_ok_and(|map| {
            let roots = map.centres.iter().filter(|centre| centre.is_none()).count();
            roots == 1 && map.you.is_some() && map.santa.is_some()
        })
}
