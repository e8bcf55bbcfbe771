//! Four races that can be won, both apart and joined.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let times = [(); 4].map(|()| rng.u32(70..100));
    // The joined record has 15 digits, and half of the joined time has a square of 16.
    let records =
        [rng.u32(200..900), rng.u32(1000..1200), rng.u32(1000..1200), rng.u32(1000..1200)];
    let row = |numbers: [u32; 4]| numbers.iter().map(|number| format!("{number:6}")).join(" ");
    format!("Time:    {}\nDistance:{}", row(times), row(records))
}
