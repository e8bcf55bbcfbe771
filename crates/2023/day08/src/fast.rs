//! Walks several ghosts abreast. A step mostly waits for memory, so six take one in the time of one.

use advent_algo::Budget;
use advent_puzzle::Result;
use rustc_hash::FxHashMap;

use crate::arrivals::Arrivals;
use crate::{Ghosts, MOST_STEPS};

const ABREAST: usize = 6;

type Each<T> = [T; ABREAST];

/// Where all the turns take each ghost, and whether it leaves a goal on the way.
fn round(ghosts: &Ghosts, mut nodes: Each<usize>) -> (Each<usize>, Each<bool>) {
    let (is_goal, mut meets_goal) = (&ghosts.is_goal[..], [false; ABREAST]);
    for &turn in &ghosts.network.turns {
        let next = &ghosts.network.next[turn][..is_goal.len()];
        for (node, meets_goal) in nodes.iter_mut().zip(&mut meets_goal) {
            *meets_goal |= is_goal[*node];
            *node = next[*node];
        }
    }
    (nodes, meets_goal)
}

/// Walks until each ghost begins the turns from a node where it has begun them before.
fn walk(ghosts: &Ghosts, starts: &[usize], budget: &mut Budget) -> Result<Vec<Arrivals>> {
    let (turns, next) = (&ghosts.network.turns, &ghosts.network.next);
    let mut nodes: Each<_> = std::array::from_fn(|ghost| starts[ghost % starts.len()]);
    let (mut times, mut walks) = (vec![Vec::new(); ABREAST], vec![None; starts.len()]);
    let (mut begun_at, mut time) = (FxHashMap::default(), 0);
    loop {
        for (ghost, walk) in walks.iter_mut().enumerate().filter(|(_, walk)| walk.is_none()) {
            if let Some(lead_in) = begun_at.insert((ghost, nodes[ghost]), time) {
                let times = std::mem::take(&mut times[ghost]);
                *walk = Some(Arrivals { times, lead_in, period: time - lead_in });
            } else {
                budget.spend(turns.len() as u64)?;
            }
        }
        if walks.iter().all(Option::is_some) {
            return Ok(walks.into_iter().flatten().collect());
        }
        let (ends, meets_goal) = round(ghosts, nodes);
        // Few rounds meet a goal, so those are walked again to learn when.
        for ghost in (0..starts.len()).filter(|&ghost| meets_goal[ghost] && walks[ghost].is_none())
        {
            let (times, mut node) = (&mut times[ghost], nodes[ghost]);
            for (&turn, time) in turns.iter().zip(time..) {
                times.extend(ghosts.is_goal[node].then_some(time));
                node = next[turn][node];
            }
        }
        (nodes, time) = (ends, time + turns.len() as u64);
    }
}

pub fn walks(ghosts: &Ghosts) -> Result<Vec<Arrivals>> {
    let (mut walks, mut budget) = (Vec::new(), Budget::new(MOST_STEPS));
    for starts in ghosts.starts.chunks(ABREAST) {
        walks.extend(walk(ghosts, starts, &mut budget)?);
    }
    Ok(walks)
}
