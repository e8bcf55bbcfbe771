//! Rules of the real shape, and a medicine grown by them.
//!
//! Each right side is a leading atom, which no rule replaces, and then what completes it. So there
//! is one way back. As in real rules, one atom also doubles itself, so that two replacements can
//! give the same molecule.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{atoms, parse, part2};

const LEADERS: [&str; 6] = ["B", "Cl", "K", "Li", "Na", "Si"];
const GROWERS: [&str; 6] = ["Al", "F", "H", "Mg", "O", "Ti"];
const DOUBLER: &str = "Ca";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    machine(rng, &GROWERS, 7, 290 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let atoms = rng.usize(3..=8);
    machine(rng, &["Al", "F"], 2, atoms)
}

/// Whether every rule adds the same weight, as real ones do, and the medicine can be made.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|machine| {
        atoms::grammar(&machine).is_ok_and(|it| it.every_rule_adds_one()) && part2(&machine).is_ok()
    })
}

/// `each` rules for each of the `growers`, and a medicine of at least `atoms`.
fn machine(rng: &mut Rng, growers: &[&'static str], each: usize, atoms: usize) -> String {
    let mut sides = Vec::new();
    for (leader, grower) in LEADERS.into_iter().cartesian_product(growers.iter().copied()) {
        let other = growers[rng.usize(..growers.len())];
        sides.push(vec![leader, grower]);
        sides.push(match rng.u8(..4) {
            0 => vec![leader, "Rn", grower, "Y", other, "Ar"],
            _ => vec![leader, "Rn", grower, "Ar"],
        });
    }
    rng.shuffle(&mut sides);
    let sources = growers.iter().flat_map(|&atom| std::iter::repeat_n(atom, each)).chain(["e"]);
    let mut rules: Vec<_> = sources.zip(sides).collect();
    rules.insert(0, (growers[0], vec!["Si", "Rn", DOUBLER, "Y", growers[1], "Ar"]));
    rules.insert(0, (DOUBLER, vec![DOUBLER, DOUBLER]));

    let mut medicine = vec!["e"];
    while medicine.len() < atoms {
        let (place, (from, to)) = (rng.usize(..medicine.len()), &rules[rng.usize(..rules.len())]);
        if let Some(offset) = medicine[place..].iter().take(50).position(|atom| atom == from) {
            medicine.splice(place + offset..=place + offset, to.iter().copied());
        }
    }
    let mut rules = rules.iter().map(|(from, to)| format!("{from} => {}", to.concat()));
    format!("{}\n\n{}", rules.join("\n"), medicine.concat())
}
