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
