//! Elves are red when they have just moved and green at rest. In part 2 the answer is the last round.

use std::fmt;

use advent_automata::bit_grid::BitGrid;
use advent_grid::{Bounds, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::{Crowd, SIDES};
use crate::parse;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut crowd = Crowd::new(&parse(input)?);
    film.captions("Round", ["empty square(s)", "moved"][part.index()]);
    let mut now = Ground { elves: crowd.elves.clone(), corner: Point::ORIGIN };
    offer(0, &now, &now, part, film)?;
    loop {
        let mut corner = now.corner;
        // The grid is about to be fitted round the elves again, which moves its corner.
        if let (0, Some(bounds)) = (crowd.rounds as usize % SIDES, crowd.elves.bounds()) {
            corner += bounds.grown(SIDES as u32).min;
        }
        let has_moved = crowd.spread()?;
        let Crowd { elves, rounds } = crowd.clone();
        let before = std::mem::replace(&mut now, Ground { elves, corner });
        offer(rounds, &before, &now, part, film)?;
        if [rounds == 10, !has_moved][part.index()] {
            return Ok(());
        }
    }
}

/// A grid of elves, and where it lies.
struct Ground {
    elves: BitGrid,
    corner: Point,
}

impl Ground {
    /// The least rectangle round the elves.
    fn rectangle(&self) -> impl Iterator<Item = Point> {
        self.elves.bounds().into_iter().flat_map(Bounds::points).map(|square| self.corner + square)
    }

    fn has_elf(&self, square: Point) -> bool {
        self.elves.get(square - self.corner)
    }
}

fn offer(round: u64, before: &Ground, now: &Ground, part: Part, film: &mut Film) -> Result<()> {
    let elves = || now.rectangle().filter(|&square| now.has_elf(square));
    let empty = || now.rectangle().filter(|&square| !now.has_elf(square));
    let moved = || elves().filter(|&elf| !before.has_elf(elf));
    // Counted only if the caption is read.
    let count = fmt::from_fn(|f| {
        write!(f, "{}", if part == Part::One { empty().count() } else { moved().count() })
    });
    film.frame(round, count, || {
        Picture::squares(Colour::Dark)
            .mark(Colour::Glow(2), empty().take_while(|_| part == Part::One))
            .mark(Colour::Green, elves().filter(|&elf| before.has_elf(elf)))
            .mark(Colour::Red, moved())
    })
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let grove = parse(input).unwrap();
            let (last, answer) = (last_frame(&DAY, input, Part::One), part1(&grove).unwrap());
            assert_eq!(
                (last.cells(Colour::Glow(2)) as u64, last.count),
                (answer, answer.to_string())
            );
            let last = last_frame(&DAY, input, Part::Two);
            assert_eq!((Ok(last.step), last.count.as_str()), (part2(&grove), "0"));
            assert_eq!(last.cells(Colour::Green), input.matches('#').count());
        });
    }

    #[test]
    fn a_lone_elf_stays_in_its_place() {
        let last = last_frame(&DAY, "...\n..#", Part::One);
        assert_eq!(last.picture.panels[0].marks, [(Point::new(2, 1), Colour::Green)]);
    }
}
