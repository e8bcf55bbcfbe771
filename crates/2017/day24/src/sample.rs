//! One long bridge from port 0, with some stray components and some doubles, all shuffled.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut port = || rng.u8(1..=50);
    let bridge: Vec<_> = [0].into_iter().chain((0..22).map(|_| port())).collect();
    let mut components: Vec<_> = bridge.array_windows().copied().collect();
    components.extend([[0, port()], [port(), 0]]);
    components.extend((0..26).map(|_| [port(), port()]));
    components.extend((0..7).map(|_| [port(); 2]));
    rng.shuffle(&mut components);
    let different =
        components.into_iter().unique_by(|&[one, other]| (one.min(other), one.max(other)));
    different.map(|[one, other]| format!("{one}/{other}")).join("\n")
}
