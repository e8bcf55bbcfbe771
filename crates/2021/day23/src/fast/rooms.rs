//! The burrow between moves, and what each move does to it.

use super::hallway::{ByKind, View, at_most, distance, of_kind};
use crate::{DEEPEST, ENERGY, FOLDED_ROWS, ROOMS, Row};

/// Room for every length of queue. A power of two spares the bounds checks.
const LENGTHS: usize = (DEEPEST + FOLDED_ROWS.len() + 1).next_power_of_two();

/// Who is not yet home.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// How many have yet to leave each room. A room with none is open.
    leavers: ByKind,
    /// A bit for each stop that each kind has taken.
    waiting: ByKind,
}

impl State {
    pub const SORTED: Self = Self { leavers: 0, waiting: 0 };

    /// For each room, a bit for each stop that its next leaver can step out to.
    pub fn moves(self) -> ByKind {
        View::past(self.waiting).stops & !self.open()
    }

    /// A full byte for each open room.
    fn open(self) -> ByKind {
        at_most(self.leavers, 0)
    }
}

/// Those who have yet to leave one room.
#[derive(Clone, Copy, Default)]
struct Queue {
    /// The kind of the next to leave.
    kind: usize,
    /// A full byte for that kind, or nothing if the queue is empty.
    home: ByKind,
    /// For each kind, how many there are, in this room's byte.
    counts: [ByKind; ROOMS],
}

/// The rooms as they begin.
pub struct Rooms {
    /// By room, and then by how many are left in it.
    queues: [[Queue; LENGTHS]; ROOMS],
    pub start: State,
    /// The energy spent if nobody makes a detour.
    pub straight_home: u32,
}

impl Rooms {
    pub fn new(rows: &[Row]) -> Self {
        let mut rooms = Self { queues: Default::default(), start: State::SORTED, straight_home: 0 };
        for (room, queues) in rooms.queues.iter_mut().enumerate() {
            let upwards = rows.iter().enumerate().rev().map(|(above, row)| (above + 1, row[room]));
            for (below, (depth, kind)) in upwards.skip_while(|&(_, kind)| kind == room).enumerate()
            {
                let mut counts = queues[below].counts;
                counts[kind] += of_kind(room, 1);
                queues[below + 1] = Queue { kind, home: of_kind(kind, u8::MAX), counts };
                rooms.start.leavers += of_kind(room, 1);
                // This one climbs out and walks home, and one of the room's own climbs in.
                let energy = (depth + least_walk(room, kind)) * ENERGY[kind] + depth * ENERGY[room];
                rooms.straight_home += energy as u32;
            }
        }
        rooms
    }

    fn queue(&self, state: State, room: usize) -> &Queue {
        &self.queues[room][(state.leavers >> (8 * room)) as usize % LENGTHS]
    }

    /// Moves the next leaver of `room` to `stop`, and gives the energy of the detour.
    #[inline]
    pub fn step_out(&self, mut state: State, room: usize, stop: usize) -> (State, u32) {
        let kind = self.queue(state, room).kind;
        state.leavers -= of_kind(room, 1);
        state.waiting |= of_kind(kind, 1 << stop);
        let detour = distance(room, stop) + distance(kind, stop) - least_walk(room, kind);
        (state, (detour * ENERGY[kind]) as u32)
    }

    /// Sends home all who can go. That costs the same whenever it is done, and only makes room.
    #[inline]
    pub fn send_home(&self, mut state: State) -> State {
        loop {
            let (before, view, open) = (state, View::past(state.waiting), state.open());
            state.waiting &= !(view.nearest & open);
            for room in 0..ROOMS {
                let goes = self.queue(before, room).home & view.doors[room] & open != 0;
                state.leavers -= of_kind(room, goes.into());
            }
            if state == before {
                return state;
            }
        }
    }

    /// Whether those now in the hallway could never get home, even under kinder rules: a room opens
    /// if it can reach a stop for each leaver who cannot walk straight home, and they then vanish.
    #[inline]
    pub fn is_jammed(&self, state: State) -> bool {
        let counts: [ByKind; ROOMS] = std::array::from_fn(|kind| {
            (0..ROOMS).fold(0, |counts, room| counts | self.queue(state, room).counts[kind])
        });
        let (mut waiting, mut open) = (state.waiting, state.open());
        loop {
            let (view, was_waiting, was_open) = (View::past(waiting), waiting, open);
            let mut must_wait = state.leavers;
            for (kind, is_open) in open.to_le_bytes().into_iter().enumerate() {
                let all_if_open = i32::from(is_open.cast_signed()).cast_unsigned();
                must_wait = must_wait.wrapping_sub(counts[kind] & view.doors[kind] & all_if_open);
            }
            open = at_most(must_wait, view.stop_count);
            waiting &= !(view.nearest & open);
            if waiting == 0 || (waiting, open) == (was_waiting, was_open) {
                return waiting != 0;
            }
        }
    }
}

/// The fewest steps along the hallway from `room` to the home of `kind`. One who leaves its own
/// room must step aside and back.
fn least_walk(room: usize, kind: usize) -> usize {
    2 * room.abs_diff(kind).max(1)
}
