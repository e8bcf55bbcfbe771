//! Two groups with three wires between them. Each group holds two rings that share no wire, so any
//! cut within it takes four.

use std::collections::{BTreeMap, BTreeSet};

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{CUT, parse};

const GROUP: usize = 750;

fn group(rng: &mut Rng, mut members: Vec<usize>) -> BTreeSet<[usize; 2]> {
    let wire = |a: usize, b: usize| [a.min(b), a.max(b)];
    loop {
        let mut wires = BTreeSet::new();
        for _ in 0..2 {
            rng.shuffle(&mut members);
            wires.extend(
                members.iter().zip(members.iter().cycle().skip(1)).map(|(&a, &b)| wire(a, b)),
            );
        }
        if wires.len() == 2 * members.len() {
            rng.shuffle(&mut members);
            wires.extend(members[..members.len() / 2].iter().tuples().map(|(&a, &b)| wire(a, b)));
            return wires;
        }
    }
}

fn network(rng: &mut Rng, [one, other]: [usize; 2]) -> String {
    let letters = (one + other).ilog(26).max(2) + 1;
    let codes = std::iter::repeat_with(|| rng.u32(..26_u32.pow(letters)));
    let codes = codes.unique().take(one + other).collect_vec();
    let name = |component: usize| -> String {
        (0..letters)
            .map(|place| char::from(b'a' + (codes[component] / 26_u32.pow(place) % 26) as u8))
            .collect()
    };
    let mut wires = group(rng, (0..one).collect());
    wires.extend(group(rng, (one..one + other).collect()));
    wires.extend((0..3).map(|end| [end, one + end]));
    let mut listed = BTreeMap::<_, Vec<_>>::new();
    for mut ends in wires {
        rng.shuffle(&mut ends);
        listed.entry(ends[0]).or_default().push(name(ends[1]));
    }
    let mut lines = listed
        .into_iter()
        .map(|(from, to)| format!("{}: {}", name(from), to.join(" ")))
        .collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let sizes = [(); 2].map(|()| rng.usize(GROUP - 50..GROUP + 50) * scale);
    network(rng, sizes)
}

pub fn small(rng: &mut Rng) -> String {
    let sizes = [(); 2].map(|()| rng.usize(5..=8));
    network(rng, sizes)
}

/// Whether every component has at least four wires, and no wire is listed twice.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|network| {
        let is_usual = |wires: &Vec<(usize, usize)>| {
            wires.len() > CUT && wires.iter().map(|&(to, _)| to).all_unique()
        };
        network.neighbours().iter().all(is_usual)
    })
}
