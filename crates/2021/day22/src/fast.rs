//! A cube ends as the last step left it, so each step that turns cubes on adds the volume that no
//! later box covers. `overlaps` finds the few later boxes that matter, and `carving` cuts them away.

mod carving;
mod overlaps;

use advent_algo::Budget;
use advent_puzzle::Result;
use carving::Carver;
use overlaps::Overlaps;

use crate::Step;

pub fn cubes_on(steps: &[Step], cuts: Budget) -> Result<u128> {
    let (overlaps, mut carver) = (Overlaps::new(steps), Carver::new(cuts));
    let (mut covers, mut total) = (Vec::new(), 0);
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.turns_on) {
        covers.clear();
        overlaps.after(index, &mut covers);
        total += carver.uncovered(step.cuboid, &mut covers)?;
    }
    Ok(total)
}
