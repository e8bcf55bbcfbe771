//! The volume of a box that others leave uncovered.
//!
//! The cover that takes most is cut away first, which leaves up to six pieces that meet far fewer
//! covers. Inclusion and exclusion would be exponential, so it only finishes off the last two.

use advent_algo::{Budget, OverBudget};
use advent_grid::Cuboid;

use crate::volume;

pub struct Carver {
    /// Pieces still to carve, each with how many of the first covers may meet it.
    pieces: Vec<(Cuboid, usize)>,
    cuts: Budget,
}

impl Carver {
    pub fn new(cuts: Budget) -> Self {
        Self { pieces: Vec::new(), cuts }
    }

    /// How much of `cuboid` is in none of `covers`.
    pub fn uncovered(&mut self, cuboid: Cuboid, covers: &mut [Cuboid]) -> Result<u128, OverBudget> {
        let mut total = 0;
        self.pieces.push((cuboid, covers.len()));
        while let Some((piece, count)) = self.pieces.pop() {
            self.cuts.spend(count as u64)?;
            // Shuffling the first `count` covers disturbs no waiting piece: each has at least those.
            let mut meeting = 0;
            for index in 0..count {
                let meets = piece.intersection(covers[index]).is_some();
                covers.swap(meeting, index);
                meeting += usize::from(meets);
            }
            let taken = |cover| piece.intersection(cover).map_or(0, volume);
            match covers[..meeting] {
                [] => total += volume(piece),
                [only] => total += volume(piece) - taken(only),
                [first, second] => {
                    let twice = first.intersection(second).map_or(0, taken);
                    total += volume(piece) + twice - taken(first) - taken(second);
                }
                _ => {
                    let largest = (0..meeting).max_by_key(|&index| taken(covers[index]));
                    covers.swap(largest.unwrap_or(0), meeting - 1);
                    let rest = piece.without(covers[meeting - 1]);
                    self.pieces.extend(rest.map(|piece| (piece, meeting - 1)));
                }
            }
        }
        Ok(total)
    }
}
