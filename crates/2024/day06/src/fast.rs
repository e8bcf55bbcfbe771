//! Tries an obstacle without walking. Each turn leads to just one other, so the turns form trees,
//! and a trial need only ask which of the few legs through the new obstacle comes first on its way
//! to the root. A trial starts where the guard first comes to the obstacle. She is trapped if she
//! meets it twice from one side, or ends in a loop that misses it.

mod forest;
mod turns;

use advent_grid::Point;
use advent_puzzle::Result;

use crate::{Guard, Lab};

/// The places where an obstacle traps the guard, in the order of her route.
pub fn traps(lab: &Lab) -> Result<Vec<Point>> {
    let (turns, guards) = (turns::Turns::new(&lab.map), lab.approaches()?.iter().copied());
    let trapped = guards.filter(|&guard| turns.is_trapped_by_obstacle_ahead(guard));
    Ok(trapped.map(Guard::ahead).collect())
}
