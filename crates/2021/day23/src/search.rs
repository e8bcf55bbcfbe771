//! The cheapest order of moves.
//!
//! Two moves that could be made in either order are tried with the leftmost room first, and only
//! so. No answer is lost: of all the cheapest solutions, take the first in order of rooms. If it
//! broke this rule, swapping the two moves would give an earlier one.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Row;
use crate::hallway::{ByKind, EACH, on_the_way};
use crate::rooms::{Rooms, State};

/// About how many states a hard burrow reaches.
const EXPECTED_STATES: usize = 7000;

/// A state, and the moves to try from it.
type Task = (State, ByKind);

/// The least energy that sorts `rows`, if anything does.
pub fn least_energy(rows: &[Row]) -> Option<u32> {
    let rooms = Rooms::new(rows);
    let start = rooms.send_home(rooms.start);
    // For each state, the least energy of detours to it, and the moves queued at that energy.
    let mut known = FxHashMap::with_capacity_and_hasher(EXPECTED_STATES, FxBuildHasher);
    let mut agenda = Agenda::default();
    agenda.push(0, (start, start.moves()));

    loop {
        let (energy, (state, mut moves)) = agenda.pop()?;
        if state == State::SORTED {
            return Some(rooms.straight_home + energy);
        }
        while moves != 0 {
            let bit = moves.trailing_zeros() as usize;
            moves &= moves - 1;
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
                agenda.push(energy, (next, replies));
            } else if energy == *least && replies & !*queued != 0 {
                agenda.push(energy, (next, replies & !*queued));
                *queued |= replies;
            }
        }
    }
}

/// Tasks by energy: a linked list for each, which is quicker than a heap.
#[derive(Default)]
struct Agenda {
    /// Each with the index of the one before it in its list.
    tasks: Vec<(Task, u32)>,
    /// The last task of each list. A detour goes there and back, so energies are halved.
    lists: Vec<u32>,
    lowest: usize,
}

impl Agenda {
    const EMPTY: u32 = u32::MAX;

    /// `energy` is no less than that of the last task taken.
    #[inline]
    fn push(&mut self, energy: u32, task: Task) {
        let list = energy as usize / 2;
        if list >= self.lists.len() {
            self.lists.resize(list + 1, Self::EMPTY);
        }
        let previous = std::mem::replace(&mut self.lists[list], self.tasks.len() as u32);
        self.tasks.push((task, previous));
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, Task)> {
        self.lowest += self.lists[self.lowest..].iter().position(|&last| last != Self::EMPTY)?;
        let (task, previous) = self.tasks[self.lists[self.lowest] as usize];
        self.lists[self.lowest] = previous;
        Some((2 * self.lowest as u32, task))
    }
}
