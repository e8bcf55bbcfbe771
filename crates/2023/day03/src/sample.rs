//! Scattered numbers of up to three digits, and symbols too far apart to share one.

use advent_puzzle::Rng;
use itertools::Itertools;

const CELLS: usize = 140 * 140;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (CELLS * scale).isqrt();
    let row = |y: usize| {
        let mut row = String::new();
        while row.len() + 5 < side {
            if y % 3 == 1 && y + 1 < side && row.len() % 6 == 2 && rng.u8(..4) > 0 {
                row.push(b"*****#$%&+-/=@"[rng.usize(..14)].into());
            } else if rng.u8(..9) == 0 {
                row += &(rng.u32(1..1000).to_string() + ".");
            } else {
                row.push('.');
            }
        }
        format!("{row:.<side$}")
    };
    (0..side).map(row).join("\n")
}
