//! Two bits a square inch are enough: claimed, and claimed again. The fabric is done in strips 64
//! inches wide, so that a claim marks one word in each of its rows.

use std::mem;

use advent_algo::Budget;
use advent_puzzle::Result;

use crate::{Claim, Fabric};

const STRIP: usize = u64::BITS as usize;
const MOST_WORDS: u64 = 500_000_000;

pub struct Overlaps {
    pub inches: u64,
    /// For each claim, whether it overlaps no other.
    pub is_intact: Vec<bool>,
}

/// One row of a strip: the inches that are claimed once or more, and twice or more.
type Row = (u64, u64);

/// A claim's bits in the strip that begins at column `left`, which it must meet.
fn bits(claim: &Claim, left: usize) -> u64 {
    let before = claim.columns.start.saturating_sub(left);
    let after = (left + STRIP).saturating_sub(claim.columns.end);
    (u64::MAX << before) & (u64::MAX >> after)
}

/// Counts the contested inches, and wipes the rows for the next strip.
fn take_contested(rows: &mut [Row]) -> u64 {
    rows.iter_mut().map(|row| mem::take(row).1.count_ones()).sum::<u32>().into()
}

pub fn overlaps(fabric: &Fabric) -> Result<&Overlaps> {
    fabric.overlaps.get_or_init(|| sweep(&fabric.claims)).as_ref().map_err(Clone::clone)
}

fn sweep(claims: &[Claim]) -> Result<Overlaps> {
    let width = claims.iter().map(|claim| claim.columns.end).fold(0, usize::max);
    let height = claims.iter().map(|claim| claim.rows.end).fold(0, usize::max);
    let mut budget = Budget::new(MOST_WORDS).counting("claimed rows of up to 64 inches");
    let mut starting = vec![Vec::new(); width.div_ceil(STRIP)];
    for (index, claim) in claims.iter().enumerate() {
        budget.spend(claim.rows.len() as u64 * claim.columns.len().div_ceil(STRIP) as u64)?;
        starting[claim.columns.start / STRIP].push((index, claim));
    }
    let mut overlaps = Overlaps { inches: 0, is_intact: vec![true; claims.len()] };
    let (mut present, mut rows) = (Vec::new(), vec![Row::default(); height]);
    for (left, newcomers) in (0..width).step_by(STRIP).zip(starting) {
        present.retain(|(_, claim): &(usize, &Claim)| claim.columns.end > left);
        present.extend(newcomers);
        let mut marked = 0;
        for (_, claim) in &present {
            let bits = bits(claim, left);
            marked += claim.rows.len();
            for (once, twice) in &mut rows[claim.rows.clone()] {
                *twice |= *once & bits;
                *once |= bits;
            }
        }
        for &(index, claim) in &present {
            let (bits, is_intact) = (bits(claim, left), &mut overlaps.is_intact[index]);
            *is_intact =
                *is_intact && rows[claim.rows.clone()].iter().all(|(_, twice)| twice & bits == 0);
        }
        // On a large, mostly bare fabric, only the claimed rows are visited.
        overlaps.inches += if marked < height {
            present.iter().map(|(_, claim)| take_contested(&mut rows[claim.rows.clone()])).sum()
        } else {
            take_contested(&mut rows)
        };
    }
    Ok(overlaps)
}
