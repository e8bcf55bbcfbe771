//! Every three rounds a 3 × 3 square becomes nine that grow on their own, so count the squares of
//! each kind.
//!
//! There are few kinds, because all but the first come out of the six rules for 2 × 2 squares.

mod picture;

use advent_puzzle::prelude::*;

use self::picture::Picture;
use crate::square::Square;
use crate::{Book, MOST_ROUNDS, SEED};

/// The picture that a 3 × 3 square becomes in up to three rounds.
fn grow(book: &Book, square: Square, rounds: u32) -> Result<Picture> {
    (0..rounds).try_fold(square.into(), |picture: Picture, _| {
        picture.enhanced(|square| book.replacement(square))
    })
}

/// The lit pixels after this many rounds.
pub fn lit_after(book: &Book, rounds: u32) -> Result<u128> {
    ensure!(rounds <= MOST_ROUNDS, "{rounds} rounds are asked for; the limit is {MOST_ROUNDS}");
    // Each kind of square that has come up, with the places in this list of the nine it becomes.
    let mut kinds = vec![SEED];
    let mut offspring: Vec<[usize; 9]> = Vec::new();
    let mut counts = vec![1_u128];
    for _ in 0..rounds / 3 {
        for parent in offspring.len()..kinds.len() {
            let picture = grow(book, kinds[parent], 3)?;
            offspring.push(std::array::from_fn(|ninth| {
                let child = picture.square(3, ninth % 3, ninth / 3);
                kinds.iter().position(|&kind| kind == child).unwrap_or_else(|| {
                    kinds.push(child);
                    kinds.len() - 1
                })
            }));
        }
        let parents = std::mem::replace(&mut counts, vec![0; kinds.len()]);
        for (children, count) in offspring.iter().zip(parents) {
            for &child in children {
                counts[child] += count;
            }
        }
    }
    let present = kinds.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    present.map(|(kind, count)| Ok(count * u128::from(grow(book, kind, rounds % 3)?.lit()))).sum()
}
