//! Two loops, each a skyline above and another below.

use advent_grid::Direction::{self, Down, Left, Right, Up};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{CODED_DIRECTIONS, MOST_MOVES};

const MOVES: usize = 680;

fn outline(rng: &mut Rng, columns: usize, unit: u32) -> Vec<(Direction, u32)> {
    let mut widths = (0..columns).map(|_| rng.u32(2 * unit..10 * unit)).collect_vec();
    let mut moves = Vec::new();
    for (along, outwards) in [(Right, Up), (Left, Down)] {
        let mut height = 0;
        for (column, &width) in widths.iter().enumerate() {
            // High and low columns alternate. Both ends of both skylines have the same height.
            let next = match column {
                _ if column == 0 || column == columns - 1 => 4 * unit,
                _ if column % 2 == 1 => rng.u32(8 * unit..14 * unit),
                _ => rng.u32(2 * unit..6 * unit),
            };
            let rise = if next > height { outwards } else { outwards.opposite() };
            let length = if column == 0 { 2 * next } else { next.abs_diff(height) };
            moves.extend([(rise, length), (along, width)]);
            height = next;
        }
        widths.reverse();
    }
    moves
}

/// A rectangle with some of its corners cut away.
fn notched(rng: &mut Rng, notches: usize, unit: u32) -> Vec<(Direction, u32)> {
    let (width, height) = (rng.u32(8..=10), rng.u32(8..=10));
    let mut sides = [(Right, width), (Down, height), (Left, width), (Up, height)];
    sides.rotate_left(rng.usize(..4));
    let mut moves = sides.to_vec();
    for corner in (0..notches).rev() {
        let (before, after) = (rng.u32(2..=3), rng.u32(2..=3));
        moves[corner].1 -= before;
        moves[corner + 1].1 -= after;
        moves.insert(corner + 1, (sides[corner].0, before));
        moves.insert(corner + 1, (sides[corner + 1].0, after));
    }
    moves.into_iter().map(|(direction, length)| (direction, length * unit)).collect()
}

/// Writes one loop in words and the other in colours. Each starts at any of its corners.
fn plan(rng: &mut Rng, mut loops: [Vec<(Direction, u32)>; 2]) -> String {
    for moves in &mut loops {
        let start = rng.usize(..moves.len());
        moves.rotate_left(start);
    }
    let line = |(&(direction, length), &(coded, far)): (&(Direction, u32), &(Direction, u32))| {
        let digit = CODED_DIRECTIONS.iter().take_while(|&&other| other != coded).count();
        format!("{} {length} (#{far:05x}{digit})", ['U', 'R', 'D', 'L'][direction as usize])
    };
    loops[0].iter().zip(&loops[1]).map(line).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let columns = ((MOVES * scale).min(MOST_MOVES) / 4 - 1) | 1;
    let loops = [1, 50_000].map(|unit| outline(rng, columns, unit));
    plan(rng, loops)
}

pub fn small(rng: &mut Rng) -> String {
    let notches = rng.usize(..=3);
    let loops = [1, rng.u32(1..=4)].map(|unit| notched(rng, notches, unit));
    plan(rng, loops)
}
