//! Eight columns that have each letter equally often, but for one more of one and one fewer of
//! another.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rows = 26 * rng.usize(21..=24) * scale;
    let columns = [(); 8].map(|()| {
        let mut column = ('a'..='z').cycle().take(rows).collect_vec();
        let rare = rng.usize(..26);
        column[rare] = column[rare + rng.usize(1..26)];
        rng.shuffle(&mut column);
        column
    });
    (0..rows).map(|row| columns.iter().map(|column| column[row]).collect::<String>()).join("\n")
}

/// Each column has one letter three times, another twice and a third once.
pub fn small(rng: &mut Rng) -> String {
    let column = |rng: &mut Rng| {
        let mut letters = rng.choose_multiple("abmyz".chars(), 3);
        rng.shuffle(&mut letters);
        let mut column = [0, 0, 0, 1, 1, 2].map(|kind| letters[kind]);
        rng.shuffle(&mut column);
        column
    };
    let columns = (0..rng.u8(2..=4)).map(|_| column(rng)).collect_vec();
    (0..6).map(|row| columns.iter().map(|column| column[row]).collect::<String>()).join("\n")
}

/// Whether no column has a tie for its commonest or its rarest letter.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).is_ok_and(|it| crate::part1(&it).is_ok() && crate::part2(&it).is_ok())
}
