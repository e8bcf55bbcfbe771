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
    moves.rotate_left(1);
    moves
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let columns = ((MOVES * scale).min(MOST_MOVES) / 4 - 1) | 1;
    let line = |((direction, length), (coded, far)): ((Direction, u32), (Direction, u32))| {
        let digit = CODED_DIRECTIONS.iter().take_while(|&&other| other != coded).count();
        format!("{} {length} (#{far:05x}{digit})", ['U', 'R', 'D', 'L'][direction as usize])
    };
    outline(rng, columns, 1).into_iter().zip(outline(rng, columns, 50_000)).map(line).join("\n")
}
