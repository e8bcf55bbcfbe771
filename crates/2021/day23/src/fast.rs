//! The cheapest order of moves, by a search over the detours alone.
//!
//! Every solution pays for each amphipod to walk straight home. Going home is never worse done now
//! than later, so the only choices are who steps out next, and where to. Most choices jam the
//! hallway for good, which `rooms` sees early by trying the rest of the puzzle under kinder rules.
//!
//! Two moves that could be made in either order are tried with the leftmost room first, and only
//! so. No answer is lost: of all the cheapest solutions, take the first in order of rooms. If it
//! broke this rule, swapping the two moves would give an earlier one.

mod hallway;
mod rooms;

use advent_algo::{BucketQueue, ones};
use hallway::{ByKind, EACH, on_the_way};
use rooms::{Rooms, State};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Row;

/// About how many states a hard burrow reaches.
const EXPECTED_STATES: usize = 7000;
/// The heaviest amphipod leaves a room at one end, waits at the other end and comes back.
const DEAREST_DETOUR: usize = 14_000;

/// The least energy that sorts `rows`, if anything does.
pub fn least_energy(rows: &[Row]) -> Option<u32> {
    let rooms = Rooms::new(rows);
    let start = rooms.send_home(rooms.start);
    // For each state, the least energy of detours to it, and the moves queued at that energy.
    let mut known = FxHashMap::with_capacity_and_hasher(EXPECTED_STATES, FxBuildHasher);
    // States, each with the moves to try. A detour goes there and back, so energies are halved.
    let mut agenda = BucketQueue::new(DEAREST_DETOUR / 2);
    agenda.push(0, (start, start.moves()));

    loop {
        let (half, (state, moves)) = agenda.pop()?;
        let energy = 2 * half as u32;
        if state == State::SORTED {
            return Some(rooms.straight_home + energy);
        }
        for bit in ones(moves) {
            let (room, stop) = (bit / 8, bit % 8);
            let (stepped, detour) = rooms.step_out(state, room, stop);
            if rooms.is_jammed(stepped) {
                continue;
            }
            let (next, energy) = (rooms.send_home(stepped), energy + detour);
            let in_order = (ByKind::MAX << (8 * room)) | (EACH * u32::from(on_the_way(room, stop)));
            let replies = next.moves() & if next == stepped { in_order } else { ByKind::MAX };

            let (least, queued) = known.entry(next).or_insert((u32::MAX, 0));
            if energy < *least {
                (*least, *queued) = (energy, replies);
                agenda.push(energy as usize / 2, (next, replies));
            } else if energy == *least && replies & !*queued != 0 {
                agenda.push(energy as usize / 2, (next, replies & !*queued));
                *queued |= replies;
            }
        }
    }
}
