//! One minute on one level, for all of its tiles at once and with no branch.

use crate::{BUGS, SIDE};

/// A bit for each tile, in reading order from the lowest.
pub type Level = u32;

const MIDDLE: Level = 1 << 12;
const TILES: Level = (1 << 25) - 1;
const TOP: Level = 0b11111;
const LEFT: Level = 0b00001_00001_00001_00001_00001;

/// Each edge of a level, and the tile of the level outside that it touches.
const EDGES: [(Level, Level); 4] = [
    (TOP, MIDDLE >> SIDE),
    (TOP << 20, MIDDLE << SIDE),
    (LEFT, MIDDLE >> 1),
    (LEFT << 4, MIDDLE << 1),
];

/// The tiles with at least one, two and three neighbouring bugs. More make no difference.
#[derive(Clone, Copy)]
struct Crowding([Level; 3]);

impl Crowding {
    #[inline(always)]
    fn add(&mut self, tiles: Level) {
        let [one, two, three] = self.0;
        self.0 = [one | tiles, two | one & tiles, three | two & tiles];
    }

    #[inline(always)]
    fn outcome(self, bugs: Level) -> Level {
        let [one, two, three] = self.0;
        let lives =
            |count| all_if(BUGS.next(true, count)) & bugs | all_if(BUGS.next(false, count)) & !bugs;
        (!one & lives(0) | one & !two & lives(1) | two & !three & lives(2) | three & lives(3))
            & TILES
    }
}

#[inline(always)]
fn all_if(condition: bool) -> Level {
    Level::from(condition).wrapping_neg()
}

/// The tiles with a bug above, below, to the left and to the right.
#[inline(always)]
fn beside(bugs: Level) -> [Level; 4] {
    [bugs << SIDE, bugs >> SIDE, bugs << 1 & !LEFT, (bugs & !LEFT) >> 1]
}

/// The next minute of a grid with nothing around it.
pub fn next_alone(bugs: Level) -> Level {
    let mut crowding = Crowding([0; 3]);
    for tiles in beside(bugs) {
        crowding.add(tiles);
    }
    crowding.outcome(bugs)
}

/// The next minute of a level between two others.
#[inline(always)]
pub fn next_nested(outer: Level, bugs: Level, inner: Level) -> Level {
    let mut crowding = Crowding([0; 3]);
    for (edge, tile) in EDGES {
        let mut on_edge = inner & edge;
        for at_least in &mut crowding.0 {
            *at_least |= tile & all_if(on_edge != 0);
            on_edge &= on_edge.wrapping_sub(1);
        }
    }
    for (side, tiles) in beside(bugs).into_iter().enumerate() {
        let (edge, tile) = EDGES[side];
        crowding.add(tiles | edge & all_if(outer & tile != 0));
    }
    crowding.outcome(bugs) & !MIDDLE
}
