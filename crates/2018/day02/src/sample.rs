//! Copies of one ID with three letters changed, and one close pair.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{only_difference, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut base: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut base);
    loop {
        let mut ids = vec![base.clone(); 250 * scale - 1];
        for id in &mut ids {
            // More IDs need more changes to stay apart.
            for place in rng.choose_multiple(0..26, 3 + scale.ilog2() as usize) {
                id[place] = rng.lowercase();
            }
        }
        let mut twin = ids[0].clone();
        twin[rng.usize(..26)] = rng.lowercase();
        ids.push(twin);
        rng.shuffle(&mut ids);
        let ids: Vec<_> = ids.iter().map(String::from_iter).collect();
        if part2(&ids).is_ok() {
            return ids.join("\n");
        }
    }
}

/// Short IDs of few letters, so that letters repeat.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let (count, length) = (rng.usize(2..=5), rng.usize(5..=7));
        let id = |_| (0..length).map(|_| rng.char('p'..='t')).collect();
        let mut ids: Vec<String> = (0..count).map(id).collect();
        let (mut twin, place) = (ids[0].clone(), rng.usize(..length));
        twin.replace_range(place..=place, &rng.char('p'..='t').to_string());
        ids.push(twin);
        rng.shuffle(&mut ids);
        if is_realistic(&ids.join("\n")) {
            return ids.join("\n");
        }
    }
}

/// Whether the IDs are all different and equally long, and exactly one pair is close.
pub fn is_realistic(input: &str) -> bool {
    let ids = input.split_whitespace().map(str::as_bytes);
    let close =
        ids.clone().array_combinations().filter_map(|[one, other]| only_difference(one, other));
    ids.clone().all_unique() && ids.map(<[u8]>::len).all_equal() && close.count() == 1
}
