//! The seven stops where an amphipod may wait, and what can be reached past those who do.
//!
//! ```text
//! 0 1 . 2 . 3 . 4 . 5 6
//!     A   B   C   D
//! ```

use crate::ROOMS;

const STOPS: usize = 7;

/// A byte for each kind, or for its room, so that all four are worked on at once.
pub type ByKind = u32;

/// A 1 in each byte. Multiplying by it copies a byte to all four.
pub const EACH: ByKind = 0x0101_0101;

/// The steps from the door of `room` to `stop`.
pub fn distance(room: usize, stop: usize) -> usize {
    [0_usize, 1, 3, 5, 7, 9, 10][stop].abs_diff(2 * room + 2)
}

/// A bit for each stop on the way from the door of `room` to `stop`.
pub fn on_the_way(room: usize, stop: usize) -> u8 {
    ((4 << room) - 1) ^ ((1 << stop) - 1)
}

/// `byte` in the place of `kind`.
pub const fn of_kind(kind: usize, byte: u8) -> ByKind {
    (byte as ByKind) << (8 * kind)
}

/// A full byte wherever `counts` is at most `limits`. All are below 128.
pub fn at_most(counts: ByKind, limits: ByKind) -> ByKind {
    ((limits | EACH << 7).wrapping_sub(counts) >> 7 & EACH).wrapping_mul(0xFF)
}

/// What can be reached from each door.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct View {
    /// A bit for each free stop.
    pub stops: ByKind,
    pub stop_count: ByKind,
    /// A full byte for each room whose door nobody blocks the way to.
    pub doors: [ByKind; ROOMS],
    /// A bit for the nearest taken stop on each side.
    pub nearest: ByKind,
}

impl View {
    /// The view when `waiting` has a bit for each stop that each kind has taken.
    pub fn past(waiting: ByKind) -> &'static Self {
        static VIEWS: [View; 1 << STOPS] = {
            let mut views = [View::new(0); 1 << STOPS];
            let mut taken = 0;
            while taken < views.len() {
                views[taken] = View::new(taken as u8);
                taken += 1;
            }
            views
        };
        let halves = waiting | waiting >> 16;
        &VIEWS[(halves | halves >> 8) as usize % VIEWS.len()]
    }

    const fn new(taken: u8) -> Self {
        let mut view = Self { stops: 0, stop_count: 0, doors: [0; ROOMS], nearest: 0 };
        let mut room = 0;
        while room < ROOMS {
            // The stops `left..right` are free, and a door lies just before stop `room + 2`.
            let (mut left, mut right) = (room + 2, room + 2);
            while left > 0 && taken >> (left - 1) & 1 == 0 {
                left -= 1;
            }
            while right < STOPS && taken >> right & 1 == 0 {
                right += 1;
            }
            view.stops |= of_kind(room, (1 << right) - (1 << left));
            view.stop_count |= of_kind(room, (right - left) as u8);
            view.nearest |= of_kind(room, taken & (1 << left >> 1 | 1 << right));
            let mut other = left.saturating_sub(2);
            while other < ROOMS && other + 2 <= right {
                view.doors[room] |= of_kind(other, u8::MAX);
                other += 1;
            }
            room += 1;
        }
        view
    }
}
