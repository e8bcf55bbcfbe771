//! The east-facing herd is gold and the south-facing one blue. The answer is the last step.

use std::fmt;

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Herds, fast, parse, part1};

pub fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
    film.captions("Step", "moved");
    let mut herds = parse(input)?;
    for step in 1..=part1(&herds)? {
        let next = fast::step(&herds);
        // Counted only if the caption is read.
        let moved = fmt::from_fn(|f| write!(f, "{}", arrivals(&herds, &next)));
        film.frame(step, moved, || Picture::grid(colours(&next)))?;
        herds = next;
    }
    Ok(())
}

fn colours(Herds { east, south }: &Herds) -> Grid<Colour> {
    Grid::from_fn(east.width(), east.height(), |square| {
        match (east.get(square), south.get(square)) {
            (true, _) => Colour::Gold,
            (_, true) => Colour::Blue,
            _ => Colour::Dark,
        }
    })
}

/// Nobody enters a square that one of the same herd leaves in that step, so every move shows.
fn arrivals(before: &Herds, after: &Herds) -> usize {
    let (before, after) = (colours(before), colours(after));
    after.iter().filter(|&(square, &now)| now != Colour::Dark && now != before[square]).count()
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::DAY;

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let last = last_frame(&DAY, input, Part::One);
            assert_eq!((Ok(last.step), last.count.as_str()), (part1(&parse(input).unwrap()), "0"));
            assert_eq!(last.cells(Colour::Gold), input.matches('>').count());
        });
    }

    #[test]
    fn a_move_into_a_square_that_the_other_herd_has_left_is_counted() {
        let herds = parse("v..\n>..\n...").unwrap();
        assert_eq!(arrivals(&herds, &herds.step()), 2);
    }
}
