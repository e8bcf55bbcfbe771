//! Trees and yards are a grid of bits each, so a minute is a few operations for hundreds of acres.

use advent_automata::bit_grid::{Around, BitRule};

use crate::Land;

pub fn minute_later(land: &Land) -> Land {
    let [trees, yards] = Magic.step([&land.trees, &land.yards]);
    Land { trees, yards }
}

struct Magic;

impl BitRule<2, 2> for Magic {
    #[inline(always)]
    fn next<A: Around>(&self, [trees, yards]: [A; 2]) -> [A::Bits; 2] {
        let (trees_near, yards_near) = (trees.neighbours(), yards.neighbours());
        let grown = !(trees.here() | yards.here()) & trees_near.at_least(3);
        let felled = trees.here() & yards_near.at_least(3);
        let working = yards.here() & trees_near.at_least(1) & yards_near.at_least(1);
        [trees.here() & !felled | grown, felled | working]
    }
}
