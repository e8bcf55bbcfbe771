//! Walks several ghosts abreast. A step mostly waits for memory, so six take one in the time of one.

use advent_algo::Budget;
use advent_puzzle::Result;
use rustc_hash::FxHashMap;

use crate::arrivals::Arrivals;
use crate::{Ghosts, MOST_STEPS};

const ABREAST: usize = 6;

type Each<T> = [T; ABREAST];

/// The network's steps, but that every step from a goal leads into a pit with no way out. So a walk
/// shows by where it ends whether it met a goal, and no step has to ask.
struct Pitfalls<'a> {
    turns: &'a [usize],
    next: [Vec<usize>; 2],
    pit: usize,
}

impl<'a> Pitfalls<'a> {
    fn new(Ghosts { network, is_goal, .. }: &Ghosts<'a>) -> Self {
        let pit = is_goal.len();
        let next = network.next.each_ref().map(|next| {
            let steps = next.iter().zip(is_goal);
            steps.map(|(&to, &is_goal)| if is_goal { pit } else { to }).chain([pit]).collect()
        });
        Self { turns: &network.turns, next, pit }
    }

    /// Where all the turns take each ghost.
    fn round(&self, mut nodes: Each<usize>) -> Each<usize> {
        for &turn in self.turns {
            let next = &self.next[turn][..];
            for node in &mut nodes {
                *node = next[*node];
            }
        }
        nodes
    }
}

/// Walks until each ghost begins the turns from a node where it has begun them before.
fn walk(
    ghosts: &Ghosts,
    pitfalls: &Pitfalls,
    starts: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Arrivals>> {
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
        let mut ends = pitfalls.round(nodes);
        // Few rounds meet a goal, so those are walked again to learn when.
        for ghost in (0..starts.len()).filter(|&ghost| walks[ghost].is_none()) {
            if ends[ghost] == pitfalls.pit {
                let (times, mut node) = (&mut times[ghost], nodes[ghost]);
                for (&turn, time) in turns.iter().zip(time..) {
                    times.extend(ghosts.is_goal[node].then_some(time));
                    node = next[turn][node];
                }
                ends[ghost] = node;
            }
        }
        (nodes, time) = (ends, time + turns.len() as u64);
    }
}

pub fn walks(ghosts: &Ghosts) -> Result<Vec<Arrivals>> {
    let (mut walks, mut budget) = (Vec::new(), Budget::new(MOST_STEPS));
    let pitfalls = Pitfalls::new(ghosts);
    for starts in ghosts.starts.chunks(ABREAST) {
        walks.extend(walk(ghosts, &pitfalls, starts, &mut budget)?);
    }
    Ok(walks)
}
