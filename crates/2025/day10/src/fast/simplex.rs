//! The least whole solution, by Gomory's cuts or else by branch and bound.
//!
//! A value that is a fraction yields a condition which every whole solution meets and this one does
//! not. A few such cuts usually end the matter, however high the goals. But they can make the
//! numbers grow, and then the search starts again by branching, which keeps them small.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use advent_algo::Budget;
use advent_puzzle::{Result, ensure};

use super::table::{Stop, Table};
use crate::{Machine, NO_COUNTERS};

const MOST_CUTS: usize = 1000;
const MOST_BRANCHES: usize = 50_000;

pub fn fewest_presses(machine: &Machine, steps: &mut Budget) -> Result<u64> {
    let mut work = 0;
    let outcome = by_cuts(machine, &mut work);
    steps.spend(work as u64)?;
    match outcome {
        Ok(Some(presses)) => Ok(presses),
        Err(Stop::NoSolution) => Err(NO_COUNTERS.into()),
        Ok(None) | Err(Stop::Overflow) => by_branching(machine, steps),
    }
}

fn by_cuts(machine: &Machine, work: &mut usize) -> Result<Option<u64>, Stop> {
    let mut table = Table::new(machine, work)?;
    for _ in 0..MOST_CUTS {
        table.relax(work)?;
        let Some(row) = table.first_fraction(0) else { return Ok(Some(table.least_total())) };
        table.cut(row, work)?;
    }
    Ok(None)
}

pub fn by_branching(machine: &Machine, steps: &mut Budget) -> Result<u64> {
    // The lowest total comes first, so the first whole solution is the best. Then the newest.
    let (mut open, mut serial) = (BTreeMap::new(), 0_u64);
    let mut work = 0;
    let mut branches = vec![Table::new(machine, &mut work)];
    loop {
        for branch in branches {
            match branch.and_then(|mut table| table.relax(&mut work).map(|()| table)) {
                Ok(table) => drop(open.insert((table.least_total(), Reverse(serial)), table)),
                Err(stop) => ensure!(stop == Stop::NoSolution, "the fractions outgrow 64 bits"),
            }
            serial += 1;
        }
        steps.spend(std::mem::take(&mut work) as u64)?;
        ensure!(open.len() <= MOST_BRANCHES, "the search has over {MOST_BRANCHES} open branches");
        let ((total, _), table) = open.pop_first().ok_or(NO_COUNTERS)?;
        let Some(row) = table.first_fraction(1) else { return Ok(total) };
        branches = table.split(row).map(Ok).into();
    }
}
