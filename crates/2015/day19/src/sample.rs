//! Rules of the real shape, and a medicine grown by them.
//!
//! Each right side is a leading atom, which no rule replaces, and then what completes it. So there
//! is one way back.

use advent_puzzle::Rng;
use itertools::Itertools;

const LEADERS: [&str; 6] = ["B", "Cl", "K", "Li", "Na", "Si"];
const GROWERS: [&str; 6] = ["Al", "F", "H", "Mg", "O", "Ti"];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut sides = Vec::new();
    for (leader, grower) in LEADERS.into_iter().cartesian_product(GROWERS) {
        let other = GROWERS[rng.usize(..GROWERS.len())];
        sides.push(vec![leader, grower]);
        sides.push(match rng.u8(..4) {
            0 => vec![leader, "Rn", grower, "Y", other, "Ar"],
            _ => vec![leader, "Rn", grower, "Ar"],
        });
    }
    rng.shuffle(&mut sides);
    let sources = GROWERS.into_iter().flat_map(|atom| [atom; 7]).chain(["e"]);
    let rules: Vec<_> = sources.zip(sides).collect();

    let mut medicine = vec!["e"];
    while medicine.len() < 290 * scale {
        let (place, (from, to)) = (rng.usize(..medicine.len()), &rules[rng.usize(..rules.len())]);
        if let Some(offset) = medicine[place..].iter().take(50).position(|atom| atom == from) {
            medicine.splice(place + offset..=place + offset, to.iter().copied());
        }
    }
    let mut rules = rules.iter().map(|(from, to)| format!("{from} => {}", to.concat()));
    format!("{}\n\n{}", rules.join("\n"), medicine.concat())
}
