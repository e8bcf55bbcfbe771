//! 49 pages in a circle, each preceding the next 24. An update takes its pages from half of it.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

const PAGES: usize = 49;
const HALF: usize = PAGES / 2;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut numbers = (11..100).collect_vec();
    rng.shuffle(&mut numbers);
    let page = |place: usize| numbers[place % PAGES];
    let rule = |(first, gap)| format!("{}|{}", page(first), page(first + gap));
    let mut rules = iproduct!(0..PAGES, 1..=HALF).map(rule).collect_vec();
    rng.shuffle(&mut rules);
    let update = |_| {
        let mut places = (rng.usize(..PAGES)..).take(HALF).collect_vec();
        rng.shuffle(&mut places);
        places.truncate(2 * rng.usize(2..HALF / 2) + 1);
        if rng.bool() {
            places.sort_unstable();
        }
        places.into_iter().map(page).join(",")
    };
    format!("{}\n\n{}", rules.join("\n"), (0..200 * scale).map(update).join("\n"))
}
