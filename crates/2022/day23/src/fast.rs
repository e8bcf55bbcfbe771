//! The elves as a grid of bits. A round is two passes over it: propose, then move.
//!
//! Only elves that face each other can want one square, since any others would be diagonal
//! neighbours and so block each other's side. An elf therefore looks just two squares ahead for a
//! rival.

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_puzzle::{Result, ensure};

use crate::Grove;

/// North, south, west and east: the order of the first round.
pub const SIDES: usize = 4;

/// The elves, some rounds into their work.
#[derive(Clone)]
pub struct Crowd {
    pub elves: BitGrid,
    pub rounds: u64,
}

impl Crowd {
    pub fn new(Grove(map): &Grove) -> Self {
        Self { elves: BitGrid::from_fn(map.width(), map.height(), |at| map[at]), rounds: 0 }
    }

    pub fn empty_ground(&self) -> u64 {
        let rectangle = self.elves.framed(0);
        rectangle.width() as u64 * rectangle.height() as u64 - rectangle.population() as u64
    }

    /// Plays one round, and says whether any elf moved.
    pub fn spread(&mut self) -> Result<bool> {
        let first = (self.rounds % SIDES as u64) as usize;
        if first == 0 {
            // Room for the rounds until this side is first again.
            self.elves = self.elves.framed(SIDES);
            ensure!(
                self.rounds < self.elves.step_limit(),
                "the elves are not done after {} rounds, the limit at this size",
                self.rounds
            );
        }
        let [north, south, west, east] = &Propose { first }.step([&self.elves]);
        let [elves] = Move.step([&self.elves, north, south, west, east]);
        let has_moved = elves != self.elves;
        *self = Self { elves, rounds: self.rounds + 1 };
        Ok(has_moved)
    }
}

/// Sorts the elves that want to move by the side that they pick.
struct Propose {
    first: usize,
}

impl BitRule<1, SIDES> for Propose {
    #[inline(always)]
    fn next<A: Around>(&self, [elves]: [A; 1]) -> [A::Bits; SIDES] {
        let north = elves.at(-1, -1) | elves.at(0, -1) | elves.at(1, -1);
        let south = elves.at(-1, 1) | elves.at(0, 1) | elves.at(1, 1);
        let west = elves.at(-1, -1) | elves.at(-1, 0) | elves.at(-1, 1);
        let east = elves.at(1, -1) | elves.at(1, 0) | elves.at(1, 1);
        let restless = elves.here() & (north | south | west | east);
        // An elf reaches a side in its order when all the sides before it are taken.
        let reaching = match self.first {
            0 => [restless, north, north & south, north & south & west],
            1 => [south & west & east, restless, south, south & west],
            2 => [west & east, west & east & north, restless, west],
            _ => [east, east & north, east & north & south, restless],
        };
        [
            restless & reaching[0] & !north,
            restless & reaching[1] & !south,
            restless & reaching[2] & !west,
            restless & reaching[3] & !east,
        ]
    }
}

struct Move;

impl BitRule<5, 1> for Move {
    #[inline(always)]
    fn next<A: Around>(&self, [elves, north, south, west, east]: [A; 5]) -> [A::Bits; 1] {
        let leaving = north.here() & !south.at(0, -2)
            | south.here() & !north.at(0, 2)
            | west.here() & !east.at(-2, 0)
            | east.here() & !west.at(2, 0);
        let arriving = (north.at(0, 1) ^ south.at(0, -1)) | (west.at(1, 0) ^ east.at(-1, 0));
        [elves.here() & !leaving | arriving]
    }
}
