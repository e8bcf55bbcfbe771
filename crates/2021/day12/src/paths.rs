//! Counts paths together by the set of small caves that they have seen.

use advent_algo::ones;
use advent_puzzle::{Result, ensure};
use rustc_hash::FxHashMap;

use crate::{END, START, Ways};

/// The most sets times caves: enough for 17 small caves that are all joined to each other.
const MOST_STATES: usize = 3_000_000;

/// Numbers of paths. They stop at `u128::MAX`, which stands for too many.
#[derive(Clone, Copy, Default)]
pub struct Paths {
    /// Those that have been in no small cave twice.
    pub(crate) strict: u128,
    /// Those that have been in one small cave twice.
    pub(crate) revisiting: u128,
}

fn add(total: &mut u128, paths: u128, ways: u64) {
    *total = total.saturating_add(paths.saturating_mul(ways.into()));
}

pub fn count(ways: &Ways) -> Result<Paths> {
    let caves = ways.len();
    let joined =
        |row: &Vec<u64>| row.iter().rev().fold(0, |set, &ways| set << 1 | u64::from(ways > 0));
    let neighbours: Vec<u64> = ways.iter().map(joined).collect();

    // A queue of sets, so each comes after all those with one cave fewer.
    let mut sets = vec![1_u64 << START];
    let mut places = FxHashMap::default();
    // For each set, the paths that have seen just those caves, by the cave that they are in.
    let mut table = vec![Paths::default(); caves];
    table[START].strict = 1;
    let mut finished = Paths::default();

    let mut place = 0;
    while let Some(&seen) = sets.get(place) {
        let row = place * caves;
        for again in ones(seen & !(1 << START)) {
            for from in ones(seen & neighbours[again]) {
                let strict = table[row + from].strict;
                add(&mut table[row + again].revisiting, strict, ways[again][from]);
            }
        }
        for next in ones((u64::MAX >> (64 - caves)) & !seen) {
            let mut arriving = if next == END { finished } else { Paths::default() };
            for from in ones(seen & neighbours[next]) {
                add(&mut arriving.strict, table[row + from].strict, ways[next][from]);
                add(&mut arriving.revisiting, table[row + from].revisiting, ways[next][from]);
            }
            if next == END {
                finished = arriving;
            } else if arriving.strict > 0 || arriving.revisiting > 0 {
                let next_place = *places.entry(seen | 1 << next).or_insert_with(|| {
                    sets.push(seen | 1 << next);
                    table.resize(sets.len() * caves, Paths::default());
                    sets.len() - 1
                });
                table[next_place * caves + next] = arriving;
            }
        }
        ensure!(
            table.len() <= MOST_STATES,
            "counting the paths takes more than {MOST_STATES} states"
        );
        place += 1;
    }
    Ok(finished)
}
