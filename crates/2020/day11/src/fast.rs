//! The room is a grid of bits, so a round is a few operations for hundreds of seats. The first seat
//! in a direction is found for every seat at once, by letting the people shine across the floor.

use advent_automata::bit_grid::{Around, BitGrid, BitRule, Bits, Count};
use advent_grid::Grid;
use advent_puzzle::Result;
use advent_puzzle::parse::parse_all;

use crate::{BY_SIGHT, BY_TOUCH, EMPTY, FLOOR, Room, TAKEN, settle};

/// The floor, and who is seated at first.
pub struct BitRoom {
    pub floor: BitGrid,
    pub people: BitGrid,
}

/// From who is seated to who is seated a round later.
pub type Round = fn(&BitRoom, &BitGrid) -> BitGrid;

pub fn bits(room: &Room) -> &BitRoom {
    room.bits.get_or_init(|| BitRoom::new(&room.map))
}

impl BitRoom {
    pub fn new(map: &Grid<u8>) -> Self {
        // Reading bits from text takes many squares at once, where `from_fn` takes one.
        let text = map.rows().collect::<Vec<_>>().join(&b'\n');
        let text = String::from_utf8_lossy(&text);
        let layers = BitGrid::parser("a square", [FLOOR, TAKEN], EMPTY);
        let [floor, people] = parse_all(layers, &text).expect("`parse` checked the map");
        Self { floor, people }
    }

    pub fn seated_by_touch(&self) -> Result<usize> {
        self.seated(Self::round_by_touch, self.people.step_limit())
    }

    pub fn seated_by_sight(&self) -> Result<usize> {
        // Each of the eight directions costs about a step.
        self.seated(Self::round_by_sight, self.people.step_limit() / 8)
    }

    pub fn seated(&self, round: Round, limit: u64) -> Result<usize> {
        Ok(settle(self.people.clone(), limit, |people| round(self, people))?.population())
    }

    pub fn round_by_touch(&self, people: &BitGrid) -> BitGrid {
        let [people] = Touch.step([&self.floor, people]);
        people
    }

    pub fn round_by_sight(&self, people: &BitGrid) -> BitGrid {
        let [n, ne, e, se, s, sw, w, nw] = &people.in_sight(&self.floor);
        let [people] = Sight.step([&self.floor, people, n, ne, e, se, s, sw, w, nw]);
        people
    }
}

struct Touch;

impl BitRule<2, 1> for Touch {
    #[inline(always)]
    fn next<A: Around>(&self, [floor, people]: [A; 2]) -> [A::Bits; 1] {
        [!floor.here() & wants_seat(people.here(), people.neighbours(), BY_TOUCH.crowd as u8)]
    }
}

struct Sight;

impl BitRule<10, 1> for Sight {
    #[inline(always)]
    fn next<A: Around>(&self, [floor, people, in_sight @ ..]: [A; 10]) -> [A::Bits; 1] {
        [!floor.here()
            & wants_seat(people.here(), Count::of(in_sight.map(A::here)), BY_SIGHT.crowd as u8)]
    }
}

#[inline(always)]
fn wants_seat<T: Bits>(seated: T, near: Count<T>, crowd: u8) -> T {
    !near.at_least(1) | seated & !near.at_least(crowd)
}
