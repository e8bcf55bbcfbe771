//! A few well-joined caves. Each small cave doubles the work, so scale adds them slowly.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

const SMALL_CAVES: usize = 6;
const BIG_CAVES: usize = 3;
const DOORS: usize = 3;
const REAL_PATHS: std::ops::Range<u128> = 3000..6000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let small = SMALL_CAVES + scale.ilog2().min(7) as usize;
    loop {
        let input = cave_system(rng, BIG_CAVES, small, 3 * small, DOORS);
        let paths = parse(&input).and_then(|caves| part1(&caves)).unwrap_or(0);
        if paths >= REAL_PATHS.start && (scale > 1 || paths < REAL_PATHS.end) {
            return input;
        }
    }
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let (caves, inner, doors) = (rng.usize(2..=3), rng.usize(2..=4), rng.usize(1..=2));
        let input = cave_system(rng, 1, caves, inner, doors);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether there is a path, and each passage is listed once and joins two different caves.
pub fn is_realistic(input: &str) -> bool {
    let ends = input.lines().filter_map(|line| line.split_once('-'));
    ends.flat_map(|(a, b)| [(a, b), (b, a)]).all_unique()
        && parse(input).and_then(|caves| part1(&caves)).is_ok_and(|paths| paths > 0)
}

/// `inner` passages join the caves, and `doors` more lead to each of `start` and `end`.
fn cave_system(rng: &mut Rng, big: usize, small: usize, inner: usize, doors: usize) -> String {
    let names = std::iter::repeat_with(|| String::from_iter([rng.lowercase(), rng.lowercase()]));
    let mut caves = names.unique().take(big + small).collect_vec();
    caves[..big].iter_mut().for_each(|name| name.make_ascii_uppercase());

    let pairs = (0..caves.len()).array_combinations().filter(|&[_, b]| b >= big);
    let mut passages = pairs.map(|[a, b]| [caves[a].as_str(), caves[b].as_str()]).collect_vec();
    rng.shuffle(&mut passages);
    passages.truncate(inner);
    for door in ["start", "end"] {
        passages
            .extend(rng.choose_multiple(&caves, doors).iter().map(|cave| [door, cave.as_str()]));
    }
    rng.shuffle(&mut passages);
    let mut line = |mut ends: [&str; 2]| {
        rng.shuffle(&mut ends);
        ends.join("-")
    };
    passages.into_iter().map(&mut line).join("\n")
}
