//! The same search with a much tighter bound, worked out for a batch of plans at once.
//!
//! The bound is what a kinder factory would crack. It builds a robot of every kind each minute, and
//! gives each kind its own copy of the stock. So building at once is best there, and it never does
//! worse than the real one.

mod lanes;
mod plan;

use advent_algo::Budget;
use advent_puzzle::Result;

use crate::{Blueprint, Plan};

/// Plans are judged this many at a time, which takes little longer than one.
const BATCH: usize = 16;
const KINDS: usize = 4;

pub fn most_geodes(blueprint: &Blueprint, minutes: u32, budget: &mut Budget) -> Result<u64> {
    let mut plans = vec![(Plan::start(minutes), u32::MAX)];
    let mut best = 0;
    while !plans.is_empty() {
        // A default plan has no time left, and fills a spare place.
        let (mut batch, mut count) = ([Plan::default(); BATCH], 0);
        while count + KINDS <= BATCH
            && let Some((plan, hope)) = plans.pop()
        {
            if hope > best {
                best = best.max(plan.geodes);
                count += plan.branch(blueprint, &mut batch[count..count + KINDS]);
            }
        }
        budget.spend(count as u64)?;
        let hopes = lanes::hopes(&batch, blueprint);
        for (&plan, &hope) in batch[..count].iter().zip(&hopes).rev() {
            // Taking a plan back saves a branch that cannot be predicted.
            plans.push((plan, hope));
            plans.truncate(plans.len() - usize::from(hope <= best));
        }
    }
    Ok(best.into())
}
