//! The same rule in `&`, `|` and `!`, which moves hundreds of cucumbers in a few operations.

use advent_automata::bit_grid::{Around, BitRule};

use crate::Herds;

/// The move of the herd that faces this way.
struct Shuffle<const DX: i32, const DY: i32>;

impl<const DX: i32, const DY: i32> BitRule<2, 1> for Shuffle<DX, DY> {
    const WRAPS: bool = true;

    #[inline(always)]
    fn next<A: Around>(&self, [herd, others]: [A; 2]) -> [A::Bits; 1] {
        let blocked = herd.here() & (herd.at(DX, DY) | others.at(DX, DY));
        let arriving = herd.at(-DX, -DY) & !(herd.here() | others.here());
        [blocked | arriving]
    }
}

pub fn step(herds: &Herds) -> Herds {
    let [east] = Shuffle::<1, 0>.step([&herds.east, &herds.south]);
    let [south] = Shuffle::<0, 1>.step([&herds.south, &east]);
    Herds { east, south }
}
