//! The floor as the walks flip its tiles, and then day by day.

use advent_grid::hex::{self, Hex, Orientation};
use advent_puzzle::parse::{lines, parse_all};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use rustc_hash::FxHashSet;

use crate::{DAYS, EXHIBIT, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    match part {
        Part::One => walks(input, film),
        Part::Two => days(input, film),
    }
}

fn walks(input: &str, film: &mut Film) -> Result<()> {
    film.captions("Walk", "green tile(s)");
    let mut green = FxHashSet::default();
    for (walk, tile) in (1..).zip(parse_all(lines(hex::walk), input)?) {
        if !green.remove(&tile) {
            green.insert(tile);
        }
        film.frame(walk, green.len(), || draw(green.iter().copied()))?;
    }
    Ok(())
}

fn days(input: &str, film: &mut Film) -> Result<()> {
    film.captions("Day", "green tile(s)");
    let mut floor = parse(input)?.under(EXHIBIT);
    for day in 0..=DAYS.get() {
        if day > 0 {
            floor.advance(1)?;
        }
        film.frame(day.into(), floor.population(), || draw(floor.cells()))?;
    }
    Ok(())
}

fn draw(green: impl IntoIterator<Item = Hex>) -> Picture {
    Picture::hexes(Orientation::Pointy, Colour::Red).mark_hexes(Colour::Green, green)
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let floor = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&floor)), (Part::Two, part2(&floor).unwrap())]
            {
                let last = last_frame(&DAY, input, part);
                assert_eq!((last.cells(Colour::Green), last.count), (answer, answer.to_string()));
            }
        });
    }
}
