//! Scattered numbers of up to three digits, and symbols too far apart to share one. As in real
//! inputs, numbers touch the edges and symbols do not.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{is_symbol, parse};

const CELLS: usize = 140 * 140;

/// A square in which about one free cell in `rarity` starts a number, which is below `bound`.
fn schematic(rng: &mut Rng, side: usize, rarity: u8, bound: u32) -> String {
    let is_inner = |place: usize| (1..side - 1).contains(&place);
    let row = |y: usize| {
        let mut row = String::new();
        while row.len() < side {
            let (x, number) = (row.len(), rng.u32(1..bound).to_string());
            let is_free = !row.ends_with(|last: char| last.is_ascii_digit());
            if y % 3 == 1 && x % 5 == 2 && is_inner(x) && is_inner(y) && rng.u8(..4) > 0 {
                row.push(b"*****#$%&+-/=@"[rng.usize(..14)].into());
            } else if is_free && x + number.len() <= side && rng.u8(..rarity) == 0 {
                row += &number;
            } else {
                row.push('.');
            }
        }
        row
    };
    (0..side).map(row).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    schematic(rng, (CELLS * scale).isqrt(), 9, 1000)
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=5);
    schematic(rng, side, 3, 20)
}

/// Whether no symbol is on the edge, and no number touches two.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|schematic| {
        let cells = &schematic.cells;
        cells.find_all(|&cell| is_symbol(cell)).all(|at| cells.neighbours8(at).count() == 8)
            && schematic.numbers.iter().all(|label| schematic.symbols_around(label).count() < 2)
    })
}
