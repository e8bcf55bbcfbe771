//! Bugs are green. Nested levels are drawn side by side from the outermost, labelled by depth.

use std::collections::HashSet;

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::level::{self, Level};
use crate::fast::{self, Eris};
use crate::{CENTRE, SIDE, STEPS, Scan, biodiversity, parse};

const LEVELS_A_ROW: i64 = 17;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let scan = parse(input)?;
    match part {
        Part::One => until_a_repeat(&scan, film),
        Part::Two => nested(&scan, film),
    }
}

fn until_a_repeat(scan: &Scan, film: &mut Film) -> Result<()> {
    film.captions("Minute", "in biodiversity");
    let (mut bugs, mut seen) = (biodiversity(&scan.0), HashSet::new());
    loop {
        film.frame(seen.len() as u64, bugs, || draw(bugs))?;
        if !seen.insert(bugs) {
            return Ok(());
        }
        bugs = level::next_alone(bugs);
    }
}

fn nested(scan: &Scan, film: &mut Film) -> Result<()> {
    scan.check_centre()?;
    film.captions("Minute", "bug(s)");
    let mut eris = Eris::new(biodiversity(&scan.0), STEPS.get());
    for minute in 0..=STEPS.get() {
        eris.advance(minute.min(1));
        let reach = fast::reach(minute) as i64;
        let slice = |depth: i64| {
            let place = depth + LEVELS_A_ROW / 2;
            let slot = Point::new(place.rem_euclid(LEVELS_A_ROW), place.div_euclid(LEVELS_A_ROW));
            let level = draw(eris.level(depth));
            (slot, depth.to_string(), level.mark(Colour::Dark, [CENTRE]))
        };
        film.frame(minute as u64, eris.bugs(), || Picture::slices((-reach..=reach).map(slice)))?;
    }
    Ok(())
}

fn draw(bugs: Level) -> Picture {
    Picture::grid(Grid::from_fn(SIDE, SIDE, |Point { x, y }| {
        if bugs >> (y * SIDE as i64 + x) & 1 == 1 { Colour::Green } else { Colour::Glow(2) }
    }))
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let scan = parse(input).unwrap();
            let (last, rating) = (last_frame(&DAY, input, Part::One), part1(&scan).unwrap());
            assert_eq!(
                (last.cells(Colour::Green) as u32, last.count),
                (rating.count_ones(), rating.to_string())
            );
            let (last, answer) = (last_frame(&DAY, input, Part::Two), part2(&scan).unwrap());
            assert_eq!(
                (last.cells(Colour::Green) as u32, last.count),
                (answer, answer.to_string())
            );
        });
    }
}
