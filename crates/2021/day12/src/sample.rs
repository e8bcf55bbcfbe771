//! A few well-joined caves. Each small cave doubles the work, so scale adds them slowly.

use advent_puzzle::Rng;
use itertools::Itertools;

const SMALL_CAVES: usize = 6;
const BIG_CAVES: usize = 3;
const DOORS: usize = 3;
const REAL_PATHS: std::ops::Range<u128> = 3000..6000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        let input = cave_system(rng, SMALL_CAVES + scale.ilog2() as usize);
        let paths = crate::parse(&input).map_or(0, |paths| paths.strict);
        if paths >= REAL_PATHS.start && (scale > 1 || paths < REAL_PATHS.end) {
            return input;
        }
    }
}

fn cave_system(rng: &mut Rng, small: usize) -> String {
    let names = std::iter::repeat_with(|| String::from_iter([rng.lowercase(), rng.lowercase()]));
    let mut caves = names.unique().take(BIG_CAVES + small).collect_vec();
    caves[..BIG_CAVES].iter_mut().for_each(|name| name.make_ascii_uppercase());

    let pairs = (0..caves.len()).array_combinations().filter(|&[_, b]| b >= BIG_CAVES);
    let mut passages = pairs.map(|[a, b]| [caves[a].as_str(), caves[b].as_str()]).collect_vec();
    rng.shuffle(&mut passages);
    passages.truncate(3 * small);
    for door in ["start", "end"] {
        passages
            .extend(rng.choose_multiple(&caves, DOORS).iter().map(|cave| [door, cave.as_str()]));
    }
    rng.shuffle(&mut passages);
    let mut line = |mut ends: [&str; 2]| {
        rng.shuffle(&mut ends);
        ends.join("-")
    };
    passages.into_iter().map(&mut line).join("\n")
}
