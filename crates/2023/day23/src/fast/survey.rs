//! Finds the junctions and the paths between them, walking each path once for both parts.

use advent_algo::{Names, ones};
use advent_grid::Grid;
use itertools::izip;

use super::{Path, Trails};
use crate::{Forest, GOAL, MOST_JUNCTIONS, START};

/// A direction is an index into this, and a bit in a set of exits.
const SLOPES: [u8; 4] = *b"^>v<";
/// Among a tile's exits, this makes it a junction however few they are.
const END: u8 = 1 << 4;

/// The map, with a row of forest above and below and a column at the side.
struct Map {
    tiles: Vec<u8>,
    exits: Vec<u8>,
    steps: [isize; 4],
}

/// Where a path ends, and the direction that leads back into it.
struct Arrival {
    at: usize,
    back: usize,
    length: u64,
    /// Whether slopes allow the way there, and the way back.
    is_downhill: [bool; 2],
}

impl Map {
    fn new(map: &Grid<u8>) -> Self {
        let width = map.width() + 1;
        let mut tiles = vec![b'#'; width * (map.height() + 2)];
        for (padded, row) in tiles.chunks_exact_mut(width).skip(1).zip(map.rows()) {
            padded[..row.len()].copy_from_slice(row);
        }
        let mut exits = vec![0; tiles.len()];
        let open = |tile: &u8| u8::from(*tile != b'#');
        for (exits, up, right, down, left) in izip!(
            &mut exits[width..],
            &tiles,
            &tiles[width + 1..],
            &tiles[2 * width..],
            &tiles[width - 1..]
        ) {
            *exits = open(up) | open(right) << 1 | open(down) << 2 | open(left) << 3;
        }
        Self { tiles, exits, steps: [-(width as isize), 1, width as isize, -1] }
    }

    /// `None` at a dead end.
    fn follow(&self, mut at: usize, mut way: usize) -> Option<Arrival> {
        let (mut length, mut is_downhill) = (0, [true; 2]);
        let allows =
            |at: usize, way: usize| self.tiles[at] == b'.' || self.tiles[at] == SLOPES[way];
        loop {
            let back = way ^ 2;
            is_downhill[0] &= allows(at, way);
            (at, length) = (at.wrapping_add_signed(self.steps[way]), length + 1);
            is_downhill[1] &= allows(at, back);
            let onward = self.exits[at] ^ 1 << back;
            if onward == END || !onward.is_power_of_two() {
                return (onward != 0).then_some(Arrival { at, back, length, is_downhill });
            }
            way = onward.trailing_zeros() as usize;
        }
    }
}

/// `None` if there are too many junctions.
pub fn survey(forest: &Forest) -> Option<Trails> {
    let (mut map, mut junctions) = (Map::new(&forest.tiles), Names::new());
    for end in forest.ends {
        let at = (end.y as usize + 1) * (forest.tiles.width() + 1) + end.x as usize;
        map.exits[at] |= END;
        junctions.intern(at);
    }
    let (mut paths, mut from, mut id) = (vec![Vec::new(); 2], 0, 0);
    // For each junction, the directions whose paths were found from their other ends.
    let mut known = vec![END; 2];
    while from < junctions.len() {
        let at = *junctions.name(from);
        for way in ones(map.exits[at] & !known[from]) {
            let Some(Arrival { at, back, length, is_downhill: [there, home] }) =
                map.follow(at, way)
            else {
                continue;
            };
            let to = junctions.intern(at);
            if to >= MOST_JUNCTIONS {
                return None;
            }
            paths.resize(junctions.len(), Vec::new());
            known.resize(junctions.len(), END);
            known[to] |= 1 << back;
            if to != from {
                // No hike comes back to the start or leaves the goal.
                let is_useful = |from, to| from != GOAL && to != START;
                paths[from].push(Path {
                    to,
                    length,
                    is_downhill: there && is_useful(from, to),
                    id,
                });
                paths[to].push(Path {
                    to: from,
                    length,
                    is_downhill: home && is_useful(to, from),
                    id,
                });
                id += 1;
            }
        }
        from += 1;
    }
    Some(Trails(paths))
}
