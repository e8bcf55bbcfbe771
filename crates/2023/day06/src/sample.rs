//! Races that can be won, both apart and joined.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1, part2};

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let times = [(); 4].map(|()| rng.u32(70..100));
    // The joined record has 15 digits, and half of the joined time has a square of 16.
    let records =
        [rng.u32(200..900), rng.u32(1000..1200), rng.u32(1000..1200), rng.u32(1000..1200)];
    let row = |numbers: [u32; 4]| numbers.iter().map(|number| format!("{number:6}")).join(" ");
    format!("Time:    {}\nDistance:{}", row(times), row(records))
}

/// Two short races. Half of the records can be equalled exactly.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let [(time1, record1), (time2, record2)] = [(); 2].map(|()| {
            let time = rng.u32(4..20);
            let hold = rng.u32(1..time / 2);
            (time, hold * (time - hold) + rng.u32(0..=1))
        });
        let sheet = format!("Time:    {time1:4}{time2:4}\nDistance:{record1:4}{record2:4}");
        if is_realistic(&sheet) {
            return sheet;
        }
    }
}

/// Whether every race can be won, the joined one too.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|sheet| {
        [part1(&sheet), part2(&sheet)].into_iter().all(|ways| ways.is_ok_and(|ways| ways > 0))
    })
}
