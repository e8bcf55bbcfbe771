//! The same cycle, with spins in vector registers and a bit for each rock that is remembered.

pub mod spinner;

use advent_algo::cycle;
use advent_puzzle::Result;
use spinner::Spinner;

use crate::{Platform, SPINS};

/// A bit for each round rock. Every row starts a new word.
pub type Arrangement = Vec<u64>;

fn load(arrangement: &[u64], height: usize) -> u64 {
    let rows_from_south = arrangement.chunks(arrangement.len() / height).rev().zip(1..);
    let rocks = |row: &[u64]| row.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
    rows_from_south.map(|(row, weight)| weight * rocks(row)).sum()
}

/// The load after all the spins, or `None` if the platform is too large for the spinner.
pub fn final_load(platform: &Platform) -> Option<Result<u64>> {
    let mut spinner = Spinner::new(&platform.0)?;
    // The spinner holds the rocks, so the start needs only a stand-in that no spin gives.
    let orbit = cycle::orbit(Arrangement::new(), platform.most_spins(), |_| spinner.spin());
    Some(orbit.map(|orbit| load(orbit.after(SPINS), platform.0.height())).map_err(Into::into))
}
