//! Lit pixels are green. While the whole background is lit, the dark pixels are drawn instead, in
//! blue, so that the screen does not flash.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Image, STEPS, parse, pixel_budget};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let scan = parse(input)?;
    let (mut image, mut budget) = (Image::new(&scan), pixel_budget());
    for step in 0..=STEPS[part.index()] as i64 {
        if step > 0 {
            budget.spend(image.pixels.cells().len() as u64)?;
            image = image.enhanced(&scan.algorithm);
        }
        let (counted, colour) = if image.background {
            ("dark pixel(s)", Colour::Blue)
        } else {
            ("lit pixel(s)", Colour::Green)
        };
        let details = || image.pixels.find_all(|&is_lit| is_lit != image.background);
        film.captions("Step", counted);
        film.frame(step as u64, details().count(), || {
            // Each step has moved the rectangle's corner up and to the left.
            let places = details().map(|at| at - Point::new(step, step));
            Picture::squares(Colour::Dark).mark(colour, places)
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_small_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_small_samples(&DAY, 1, |input| {
            let scan = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&scan)), (Part::Two, part2(&scan))] {
                let (last, answer) = (last_frame(&DAY, input, part), answer.unwrap());
                assert_eq!((last.cells(Colour::Green), last.count), (answer, answer.to_string()));
            }
        });
    }

    #[test]
    fn a_pixel_that_the_algorithm_keeps_stays_in_its_place() {
        let keep: String =
            (0..512).map(|square| if square & 16 == 0 { '.' } else { '#' }).collect();
        let last = last_frame(&DAY, &format!("{keep}\n\n...\n..#"), Part::Two);
        assert_eq!(last.picture.panels[0].marks, [(Point::new(2, 1), Colour::Green)]);
    }
}
