//! Blocks of seats between ragged aisles.

use advent_automata::bit_grid::BitGrid;
use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{Room, Round};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [width, height] = [(); 2].map(|()| (rng.usize(90..100).pow(2) * scale).isqrt());
    let (aisle_columns, aisle_rows) = (aisles(rng, width), aisles(rng, height));
    let mut map = Grid::from_fn(width, height, |point| {
        let floor_percent = match (aisle_rows[point.y as usize], aisle_columns[point.x as usize]) {
            (true, _) => 70,
            (false, true) => 60,
            (false, false) => 3,
        };
        if rng.u8(..100) < floor_percent { '.' } else { 'L' }
    });

    // Some layouts never settle. Taking out a few of the seats that oscillate cures them.
    loop {
        let room = Room {
            floor: BitGrid::from_fn(width, height, |point| map[point] == '.'),
            people: BitGrid::from_fn(width, height, |_| false),
        };
        let mut restless = restless_seats(&room, Room::round_by_touch, &map);
        restless.extend(restless_seats(&room, Room::round_by_sight, &map));
        if restless.is_empty() {
            return map.to_string();
        }
        for _ in 0..restless.len().div_ceil(50) {
            map[restless[rng.usize(..restless.len())]] = '.';
        }
    }
}

fn aisles(rng: &mut Rng, length: usize) -> Vec<bool> {
    let mut is_aisle = Vec::new();
    while is_aisle.len() < length {
        is_aisle.extend((0..rng.usize(4..10)).map(|_| false).chain([true]));
    }
    is_aisle
}

/// People mind each other mutually, and such a rule always ends with a period of 1 or 2.
fn restless_seats(room: &Room, round: Round, map: &Grid<char>) -> Vec<Point> {
    let mut people = room.people.clone();
    loop {
        let next = round(room, &people);
        let after_next = round(room, &next);
        if after_next == people {
            return map.points().filter(|&seat| people.get(seat) != next.get(seat)).collect();
        }
        people = after_next;
    }
}
