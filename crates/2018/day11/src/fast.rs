//! Takes a row of squares at a time, and rules out most sizes unseen.
//!
//! A square can be tiled with smaller ones, none better than the best of its size, and a rim of
//! cells that are worth 4 at most.

use crate::{SIDE, Sums};

const MOST_POWER: i32 = 4;

impl Sums {
    /// The power of each square that has `y` rows above it.
    fn squares(&self, size: usize, y: usize) -> impl Iterator<Item = i32> {
        let (top, bottom) = (&self.0[y], &self.0[y + size]);
        let left_of = |x| top[x..].iter().zip(&bottom[x..]).map(|(a, b)| b.wrapping_sub(*a));
        // No sum is near overflow, and unchecked this vectorises.
        left_of(size).zip(left_of(0)).map(|(right, left)| right.wrapping_sub(left))
    }

    fn most_power(&self, size: usize) -> i32 {
        let in_row = |y| self.squares(size, y).fold(i32::MIN, i32::max);
        (0..=SIDE - size).map(in_row).fold(i32::MIN, i32::max)
    }

    /// The corner of the first square that has `power`.
    fn locate(&self, size: usize, power: i32) -> String {
        let in_row = |y| Some((self.squares(size, y).position(|other| other == power)?, y));
        let (x, y) = (0..=SIDE - size).find_map(in_row).unwrap_or_default();
        format!("{},{}", x + 1, y + 1)
    }
}

pub fn best_corner(sums: &Sums, size: usize) -> String {
    sums.locate(size, sums.most_power(size))
}

pub fn best_of_any_size(sums: &Sums) -> String {
    let (mut best, mut best_size) = (i32::MIN, 0);
    let mut tried = Vec::<(usize, i32)>::new();
    for size in 1..=SIDE {
        let ceiling = |&(tile, power): &(usize, i32)| {
            let tiles = (size / tile).pow(2);
            tiles as i32 * power + (size * size - tiles * tile * tile) as i32 * MOST_POWER
        };
        if tried.iter().rev().all(|tile| ceiling(tile) > best) {
            let power = sums.most_power(size);
            tried.push((size, power));
            if power > best {
                (best, best_size) = (power, size);
            }
        }
    }
    format!("{},{best_size}", sums.locate(best_size, best))
}
