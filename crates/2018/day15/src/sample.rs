//! A cave dug by a random walk, with goblins mostly in one half and elves in the other.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{Battle, MOST_SEARCHING, Map, POWER, parse, part1, part2};

const SIDE: usize = 32;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let (mut map, mut digger) = (Grid::filled(SIDE, SIDE, b'#'), Point::new(16, 16));
        let mut dug = Vec::new();
        while dug.len() < 450 {
            if std::mem::replace(&mut map[digger], b'.') == b'#' {
                dug.push((digger.y + rng.i64(0..20), digger));
            }
            let next = digger.neighbours4()[rng.usize(..4)];
            if next.x.min(next.y) > 0 && next.x.max(next.y) < SIDE as i64 - 1 {
                digger = next;
            }
        }
        dug.sort_by_key(|&(height, _)| height);
        for (place, &(_, point)) in dug.iter().step_by(15).enumerate() {
            map[point] = if place < 20 { b'G' } else { b'E' };
        }
        let map = Map(map);
        if part1(&map).and(part2(&map)).is_ok() {
            return map.0.text();
        }
    }
}

/// A walled room with a few rocks, where the goblins are at least as many as the elves.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut room = Grid::from_fn(5, 5, |_| if rng.u8(..6) == 0 { b'#' } else { b'.' });
        let (elves, goblins) = (rng.usize(1..=2), rng.usize(2..=4));
        let units = [b"E".repeat(elves), b"G".repeat(goblins)].concat();
        room.cells_mut()[..units.len()].copy_from_slice(&units);
        rng.shuffle(room.cells_mut());
        let input = room.bordered(b'#').text();
        if is_realistic(&input)
            && parse(&input).is_ok_and(|map| part1(&map).and(part2(&map)).is_ok())
        {
            return input;
        }
    }
}

/// Whether the elves need help, so that it makes no difference if part 2 tries the usual power too.
pub fn is_realistic(input: &str) -> bool {
    let mut budget = MOST_SEARCHING;
    parse(input).is_ok_and(|map| Battle::new(&map, POWER).is_clean_win(&mut budget) == Ok(false))
}
