//! The seven places where an amphipod may wait.
//!
//! ```text
//! 0 1 . 2 . 3 . 4 . 5 6
//!     A   B   C   D
//! ```

use crate::ROOMS;

/// A bit for each stop.
pub type Stops = u8;

pub const STOPS: usize = 7;
const ALL: Stops = (1 << STOPS) - 1;

/// The steps from the door of `room` to `stop`.
pub fn distance(room: usize, stop: usize) -> usize {
    [0_usize, 1, 3, 5, 7, 9, 10][stop].abs_diff(2 * room + 2)
}

/// The stops to the left of a room's door.
fn left_of(room: usize) -> Stops {
    (4 << room) - 1
}

/// Who waits where: the stops taken by each kind.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hallway(pub [Stops; ROOMS]);

impl Hallway {
    fn taken(self) -> Stops {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The free stops that can be reached from the door of `room`.
    pub fn reachable(self, room: usize) -> Stops {
        let (left, right) = (self.taken() & left_of(room), self.taken() & !left_of(room));
        let left_blocked = left.checked_ilog2().map_or(0, |nearest| (2 << nearest) - 1);
        let right_blocked = right | right.wrapping_neg();
        ALL & !left_blocked & !right_blocked
    }

    /// Whether nobody waits between two doors.
    pub fn is_clear(self, from: usize, to: usize) -> bool {
        self.taken() & (left_of(from) ^ left_of(to)) == 0
    }

    /// Takes away the nearest amphipod on each side of `room`, if it belongs there.
    pub fn admit(&mut self, room: usize) {
        let free = self.reachable(room);
        self.0[room] &= !(free << 1 | free >> 1 | 0b110 << room);
    }

    /// The stops at which one of `kind` and one who waits would each be in the other's way.
    pub fn standoffs(self, kind: usize) -> Stops {
        let mut stops = 0;
        for (other, waiting) in self.0.into_iter().enumerate() {
            let between = left_of(kind) ^ left_of(other);
            let waiting = waiting & between;
            stops |= between
                & if other < kind {
                    waiting.checked_ilog2().map_or(0, |last| (1 << last) - 1)
                } else {
                    waiting | waiting.wrapping_neg()
                };
        }
        stops
    }
}
