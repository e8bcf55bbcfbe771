//! A tree of long chains, in no order, with `YOU` and `SAN` at two tips.

use advent_puzzle::Rng;
use itertools::Itertools;

/// With no vowels, no name is `COM`, `YOU` or `SAN`.
const SYMBOLS: &[u8] = b"123456789BCDFGHJKLMNPQRSTVWXYZ";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = rng.usize(1000..2000) * scale;
    let length = (2 * count).ilog(SYMBOLS.len()) + 1;
    let name = || (0..length).map(|_| char::from(SYMBOLS[rng.usize(..SYMBOLS.len())])).collect();
    let others = std::iter::repeat_with(name).unique().take(count);
    let names: Vec<String> = std::iter::once("COM".into()).chain(others).collect();
    let mut orbits = Vec::new();
    for (index, name) in names.iter().enumerate().skip(1) {
        let centre = if rng.u8(..20) == 0 { rng.usize(index / 2..index) } else { index - 1 };
        orbits.push(format!("{}){name}", names[centre]));
    }
    orbits.extend(
        ["YOU", "SAN"].map(|name| format!("{}){name}", names[rng.usize(count / 2..count)])),
    );
    rng.shuffle(&mut orbits);
    orbits.join("\n")
}
