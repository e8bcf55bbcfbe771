//! One long bridge from port 0, with some short cuts, dead ends and doubles, all shuffled.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Component, parse};

const BRIDGE: usize = 31;
const SHORT_CUTS: usize = 10;
const DEAD_ENDS: usize = 9;
const DOUBLES: usize = 7;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut ports: Vec<u8> = (0..=50).collect();
    rng.shuffle(&mut ports[1..]);
    let (bridge, others) = ports.split_at(BRIDGE + 1);
    let mut port = || bridge[rng.usize(1..=BRIDGE)];
    let mut components: Vec<_> = bridge.array_windows().copied().collect();
    components.push([port(), 0]);
    components.extend((1..SHORT_CUTS).map(|_| [port(), port()]));
    components.extend(others[..DEAD_ENDS].iter().map(|&end| [port(), end]));
    components.extend((0..DOUBLES).map(|_| [port(); 2]));
    pile(rng, components)
}

pub fn small(rng: &mut Rng) -> String {
    let mut components = vec![[0, rng.u8(1..=6)]];
    components.extend((0..rng.u8(3..=8)).map(|_| [rng.u8(1..=6), rng.u8(..=6)]));
    pile(rng, components)
}

/// Whether a bridge can be begun, and no two components are alike.
pub fn is_realistic(input: &str) -> bool {
    let ports = |&Component([one, other]): &Component| (one.min(other), one.max(other));
    parse(input).is_ok_and(|pile| {
        pile.components.iter().map(ports).all_unique()
            && pile.components.iter().any(|component| component.0.contains(&0))
    })
}

/// The components that differ, shuffled.
fn pile(rng: &mut Rng, mut components: Vec<[u8; 2]>) -> String {
    rng.shuffle(&mut components);
    let different =
        components.into_iter().unique_by(|&[one, other]| (one.min(other), one.max(other)));
    different.map(|[one, other]| format!("{one}/{other}")).join("\n")
}
