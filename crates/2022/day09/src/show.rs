//! The rope is gold with a white head, and the squares that its tail has visited are blue.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{LONG, Motion, Rope, SHORT, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let drag = [drag::<SHORT>, drag::<LONG>][part.index()];
    drag(&parse(input)?, film)
}

fn drag<const KNOTS: usize>(motions: &[Motion], film: &mut Film) -> Result<()> {
    film.captions("Motion", "square(s) visited");
    let mut rope = Rope::<KNOTS>::new();
    for (motion, step) in motions.iter().zip(1..) {
        (0..motion.steps).for_each(|_| rope.pull(motion.direction));
        film.frame(step, rope.visited.len(), || {
            Picture::squares(Colour::Dark)
                .mark(Colour::Blue, rope.visited.iter().copied())
                .mark(Colour::Gold, rope.knots)
                .mark(Colour::White, [rope.knots[0]])
        })?;
    }
    Ok(())
}
