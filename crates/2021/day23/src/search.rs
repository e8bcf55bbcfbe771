//! The cheapest order of moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::hallway::{Hallway, STOPS, distance};
use crate::{ROOMS, Row};

const ENERGY: [usize; ROOMS] = [1, 10, 100, 1000];

/// The least energy that sorts `rows`, if anything does.
pub fn least_energy(rows: &[Row]) -> Option<u32> {
    let rooms = Rooms::new(rows);
    let start = rooms.send_home(State { hallway: Hallway::default(), leavers: rooms.leavers });
    let mut cheapest = FxHashMap::default();
    let mut queue = BinaryHeap::from([Reverse((0, start.pack()))]);
    while let Some(Reverse((detours, packed))) = queue.pop() {
        if packed == 0 {
            return Some(rooms.straight_home() + detours);
        }
        if cheapest.get(&packed).is_some_and(|&known| known < detours) {
            continue;
        }
        rooms.for_each_move(State::unpack(packed), |next, detour| {
            let known = cheapest.entry(next.pack()).or_insert(u32::MAX);
            if detours + detour < *known {
                *known = detours + detour;
                queue.push(Reverse((*known, next.pack())));
            }
        });
    }
    None
}

/// Those who are home are forgotten, so the sorted burrow is all zeros.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    hallway: Hallway,
    /// How many have yet to leave each room. A room with none is open.
    leavers: [u8; ROOMS],
}

impl State {
    fn pack(self) -> u64 {
        u64::from(u32::from_le_bytes(self.hallway.0)) << 32
            | u64::from(u32::from_le_bytes(self.leavers))
    }

    fn unpack(packed: u64) -> Self {
        let hallway = Hallway(((packed >> 32) as u32).to_le_bytes());
        Self { hallway, leavers: (packed as u32).to_le_bytes() }
    }

    /// Whether one of `kind`, at the door of `room`, can walk straight home.
    fn is_way_home(self, room: usize, kind: usize) -> bool {
        self.leavers[kind] == 0 && self.hallway.is_clear(room, kind)
    }
}

/// The rooms as they begin.
struct Rooms {
    /// Those who must leave each room, the last first.
    queues: [Vec<usize>; ROOMS],
    leavers: [u8; ROOMS],
}

impl Rooms {
    fn new(rows: &[Row]) -> Self {
        let queues: [Vec<_>; ROOMS] = std::array::from_fn(|room| {
            rows.iter().rev().map(|row| row[room]).skip_while(|&kind| kind == room).collect()
        });
        Self { leavers: queues.each_ref().map(|queue| queue.len() as u8), queues }
    }

    /// The energy spent if nobody makes a detour.
    fn straight_home(&self) -> u32 {
        let mut energy = 0;
        for (room, queue) in self.queues.iter().enumerate() {
            for (depth, &kind) in (1..).zip(queue.iter().rev()) {
                // One climbs out of this place, and one of the room's own climbs into it.
                energy += (depth + least_walk(room, kind)) * ENERGY[kind] + depth * ENERGY[room];
            }
        }
        energy as u32
    }

    fn waiting(&self, state: State, room: usize) -> &[usize] {
        &self.queues[room][..state.leavers[room].into()]
    }

    /// Visits each state that one step into the hallway leads to, with the energy of the detour.
    fn for_each_move(&self, state: State, mut visit: impl FnMut(State, u32)) {
        for room in 0..ROOMS {
            let Some(&kind) = self.waiting(state, room).last() else { continue };
            let stops = state.hallway.reachable(room) & !state.hallway.standoffs(kind);
            for stop in (0..STOPS).filter(|stop| stops >> stop & 1 == 1) {
                let mut next = state;
                next.leavers[room] -= 1;
                next.hallway.0[kind] |= 1 << stop;
                next = self.send_home(next);
                if !self.is_jammed(next) {
                    let detour =
                        distance(room, stop) + distance(kind, stop) - least_walk(room, kind);
                    visit(next, (detour * ENERGY[kind]) as u32);
                }
            }
        }
    }

    /// Sends home all who can go. That costs the same whenever it is done, and only makes room.
    fn send_home(&self, mut state: State) -> State {
        loop {
            let before = state;
            for room in 0..ROOMS {
                match self.waiting(state, room).last() {
                    None => state.hallway.admit(room),
                    Some(&kind) => state.leavers[room] -= u8::from(state.is_way_home(room, kind)),
                }
            }
            if state == before {
                return state;
            }
        }
    }

    /// Whether nobody else can ever get home. For anyone to, a room must empty, or uncover one who
    /// can walk straight home, and all who leave it until then need a stop within its reach.
    fn is_jammed(&self, state: State) -> bool {
        let can_progress = |room| {
            let waiting = self.waiting(state, room);
            let stops = state.hallway.reachable(room).count_ones() as usize;
            (1..=stops).contains(&waiting.len())
                || waiting.iter().rev().take(stops + 1).any(|&kind| state.is_way_home(room, kind))
        };
        state.pack() != 0 && !(0..ROOMS).any(can_progress)
    }
}

/// The fewest steps along the hallway from `room` to the home of `kind`. One who leaves its own
/// room must step aside and back.
fn least_walk(room: usize, kind: usize) -> usize {
    2 * room.abs_diff(kind).max(1)
}
