//! The machine's text cut into atoms, such as `H` and `Ca`, each with a number and a weight.

use advent_algo::Names;
use advent_puzzle::{Result, ensure};

use crate::{Grammar, Machine};

fn continues_an_atom(letter: char) -> bool {
    letter.is_ascii_lowercase() && letter != 'e'
}

pub fn grammar(machine: &Machine) -> Result<Grammar> {
    let mut names = Names::new();
    // The electron is atom 0.
    names.intern(&b"e"[..]);
    let mut atoms = |molecule| {
        let atoms = str::as_bytes(molecule).chunk_by(|_, &next| continues_an_atom(next.into()));
        atoms.map(|atom| names.intern(atom)).collect::<Vec<_>>()
    };
    let medicine = atoms(&machine.medicine);
    let rules: Vec<_> =
        machine.rules.iter().map(|(from, to)| (atoms(from)[0], atoms(to))).collect();
    for ((from, to), &(atom, _)) in machine.rules.iter().zip(&rules) {
        let is_whole = *names.name(atom) == from.as_bytes()
            && !from.starts_with(continues_an_atom)
            && !to.starts_with(continues_an_atom)
            && names
                .iter()
                .all(|name| name.len() <= from.len() || !name.starts_with(from.as_bytes()));
        ensure!(is_whole, "the rule `{from} => {to}` does not replace one whole atom with others");
    }
    let weight = |name: &&[u8]| match *name {
        b"Rn" | b"Ar" => 0,
        b"Y" => -1,
        _ => 1,
    };
    Ok(Grammar { weights: names.iter().map(weight).collect(), rules, medicine })
}
