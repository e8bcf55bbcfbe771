//! Forty groups of thirteen, all but one short of a link. Loose ends are joined at random.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{NAMES, name, parse, part2};

const GROUPS: usize = 40;
const MEMBERS: usize = 13;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let mut names = (0..NAMES).map(name).collect_vec();
    rng.shuffle(&mut names);
    let (mut links, mut loose_ends) = (Vec::new(), Vec::new());
    for first in (0..GROUPS).map(|group| group * MEMBERS) {
        for one in first..first + MEMBERS {
            loose_ends.push(one);
            for other in one + 1..first + MEMBERS {
                if first > 0 && other == first + 1 {
                    loose_ends.extend([one, other]);
                } else {
                    links.push((one, other));
                }
            }
        }
    }
    let (ones, others) = loose_ends.split_at_mut(GROUPS * MEMBERS / 2 + GROUPS - 1);
    rng.shuffle(others);
    let bridges = ones.iter().copied().zip(others.iter().copied());
    links.extend(bridges.filter(|(one, other)| one / MEMBERS != other / MEMBERS).unique());
    rng.shuffle(&mut links);
    links.iter().map(|&(one, other)| format!("{}-{}", names[one], names[other])).join("\n") + "\n"
}

/// Links at random among a few computers, with one largest group of at least three.
pub fn small(rng: &mut Rng) -> String {
    let mut names = ["ab", "ct", "de", "mt", "pq", "tb", "tk", "tt", "uv", "zy"];
    loop {
        rng.shuffle(&mut names);
        let mut links = Vec::new();
        for mut ends in names[..rng.usize(5..=7)].iter().array_combinations::<2>() {
            rng.shuffle(&mut ends);
            links.extend((rng.u8(..5) < 3).then(|| ends.iter().join("-")));
        }
        rng.shuffle(&mut links);
        let input = links.join("\n");
        let password = parse(&input).and_then(|network| part2(&network));
        if password.is_ok_and(|password| password.split(',').count() >= 3) {
            return input;
        }
    }
}

/// Whether no link is listed twice.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|network| network.links.iter().all_unique())
}
