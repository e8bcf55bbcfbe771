//! Rooms and their doors, kept in square blocks so that most steps need no look-up.

use std::mem::take;

use advent_algo::ones;
use advent_grid::{Direction, Point};
use rustc_hash::FxHashMap;

const SIDE: u32 = 16;
const AREA: u32 = SIDE * SIDE;

/// A block's number times [`AREA`], plus a place in the block, row by row.
pub type Room = u32;

pub const START: Room = 0;

struct Block {
    place: Point,
    /// The first room of the block in each direction, once a door leads there.
    beside: [Option<Room>; 4],
}

pub struct Map {
    /// For each room, a bit for each direction that has a door.
    doors: Vec<u8>,
    blocks: Vec<Block>,
    by_place: FxHashMap<Point, Room>,
    rooms: usize,
}

/// The next room in this direction, or else its place in the next block.
fn step(room: Room, direction: usize) -> Result<Room, u32> {
    // The bits of a place that say whether it is at this edge, what they are then, and the stride.
    const ROW: u32 = AREA - SIDE;
    const COLUMN: u32 = SIDE - 1;
    const WAYS: [(u32, u32, i32); 4] =
        [(ROW, 0, -(SIDE as i32)), (COLUMN, COLUMN, 1), (ROW, ROW, SIDE as i32), (COLUMN, 0, -1)];
    let (bits, edge, stride) = WAYS[direction];
    if room & bits == edge {
        Err((room % AREA) ^ bits)
    } else {
        Ok(room.wrapping_add_signed(stride))
    }
}

/// The door by which a room is entered in this direction.
fn entrance(direction: usize) -> u8 {
    1 << ((direction + 2) % 4)
}

impl Map {
    pub fn new() -> Self {
        let mut map = Self {
            doors: Vec::new(),
            blocks: Vec::new(),
            by_place: FxHashMap::default(),
            rooms: 1,
        };
        map.block_at(Point::ORIGIN);
        map
    }

    pub fn rooms(&self) -> usize {
        self.rooms
    }

    fn block_at(&mut self, place: Point) -> Room {
        *self.by_place.entry(place).or_insert_with(|| {
            let first = self.doors.len() as Room;
            self.blocks.push(Block { place, beside: [None; 4] });
            self.doors.extend([0; AREA as usize]);
            first
        })
    }

    fn block_beside(&mut self, room: Room, direction: Direction) -> Room {
        let block = (room / AREA) as usize;
        self.blocks[block].beside[direction as usize].unwrap_or_else(|| {
            let next = self.block_at(self.blocks[block].place + direction);
            self.blocks[block].beside[direction as usize] = Some(next);
            let back = direction.opposite() as usize;
            self.blocks[(next / AREA) as usize].beside[back] = Some(room / AREA * AREA);
            next
        })
    }

    /// Goes through a door, which may be a new one.
    #[inline]
    pub fn pass(&mut self, from: Room, direction: Direction) -> Room {
        let way = direction as usize;
        let to = step(from, way).unwrap_or_else(|place| self.block_beside(from, direction) + place);
        self.doors[from as usize] |= 1 << way;
        self.rooms += usize::from(self.doors[to as usize] == 0);
        self.doors[to as usize] |= entrance(way);
        to
    }

    /// How many doors away each room is, rising.
    pub fn distances(&self) -> Vec<u32> {
        // A room's doors move into the queue with it, which also marks it as seen.
        let mut unseen = self.doors.clone();
        let mut queue = Vec::with_capacity(self.rooms);
        queue.push((START, take(&mut unseen[START as usize]), 0));
        for index in 0..self.rooms {
            let (room, exits, distance) = queue[index];
            for way in ones(exits) {
                let next = step(room, way).unwrap_or_else(|place| {
                    let block = self.blocks[(room / AREA) as usize].beside[way];
                    block.expect("a door links its blocks") + place
                });
                let doors = take(&mut unseen[next as usize]);
                if doors != 0 {
                    queue.push((next, doors ^ entrance(way), distance + 1));
                }
            }
        }
        queue.into_iter().map(|(.., distance)| distance).collect()
    }
}
