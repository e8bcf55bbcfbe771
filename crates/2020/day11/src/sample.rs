//! Blocks of seats between ragged aisles.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::fast::{BitRoom, Round};
use crate::{EMPTY, FLOOR};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [width, height] = [(); 2].map(|()| (rng.usize(90..100).pow(2) * scale).isqrt());
    let (aisle_columns, aisle_rows) = (aisles(rng, width), aisles(rng, height));
    let map = Grid::from_fn(width, height, |point| {
        let floor_percent = match (aisle_rows[point.y as usize], aisle_columns[point.x as usize]) {
            (true, _) => 70,
            (false, true) => 60,
            (false, false) => 3,
        };
        if rng.u8(..100) < floor_percent { FLOOR } else { EMPTY }
    });
    calmed(rng, map)
}

pub fn small(rng: &mut Rng) -> String {
    let (width, height) = (rng.usize(3..=7), rng.usize(3..=6));
    let map = Grid::from_fn(width, height, |_| if rng.u8(..4) == 0 { FLOOR } else { EMPTY });
    calmed(rng, map)
}

/// Whether every seat starts empty.
pub fn is_realistic(input: &str) -> bool {
    !input.contains('#')
}

/// Some layouts never settle. Taking out a few of the seats that oscillate cures them.
fn calmed(rng: &mut Rng, mut map: Grid<u8>) -> String {
    loop {
        let room = BitRoom::new(&map);
        let mut restless = restless_seats(&room, BitRoom::round_by_touch, &map);
        restless.extend(restless_seats(&room, BitRoom::round_by_sight, &map));
        if restless.is_empty() {
            return map.text();
        }
        for _ in 0..restless.len().div_ceil(50) {
            map[restless[rng.usize(..restless.len())]] = FLOOR;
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
fn restless_seats(room: &BitRoom, round: Round, map: &Grid<u8>) -> Vec<Point> {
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
