//! The rope is gold with a white head, and the squares that its tail has visited are blue.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use rustc_hash::FxHashSet;

use crate::{LONG, SHORT, parse, pull};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut rope = vec![Point::ORIGIN; [SHORT, LONG][part.index()]];
    let mut visited = FxHashSet::from_iter([Point::ORIGIN]);
    film.captions("Motion", "square(s) visited");
    for (motion, step) in parse(input)?.iter().zip(1..) {
        for _ in 0..motion.steps {
            pull(&mut rope, motion.direction);
            visited.extend(rope.last());
        }
        film.frame(step, visited.len(), || {
            Picture::squares(Colour::Dark)
                .mark(Colour::Blue, visited.iter().copied())
                .mark(Colour::Gold, rope.iter().copied())
                .mark(Colour::White, [rope[0]])
        })?;
    }
    Ok(())
}
