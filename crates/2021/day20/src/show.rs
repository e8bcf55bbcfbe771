//! Lit pixels are green. While the whole background is lit, the dark pixels are drawn instead, in
//! blue, so that the screen does not flash.

use advent_grid::{Bounds, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Image, MARGIN, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let scan = parse(input)?;
    let (mut image, mut corner) = (scan.image.clone(), Point::ORIGIN);
    for step in 0..=[2, 50][part.index()] {
        film.captions(
            "Step",
            if image.background_is_lit { "dark pixel(s)" } else { "lit pixel(s)" },
        );
        film.frame(step, image.details.population(), || draw(&image, corner))?;
        // The grid is about to be fitted round the details again, which moves its corner.
        if let (0, Some(bounds)) = (image.room, image.details.bounds()) {
            corner += bounds.grown(MARGIN as u32).min;
        }
        image = scan.enhance(image);
    }
    Ok(())
}

fn draw(image: &Image, corner: Point) -> Picture {
    let points = image.details.bounds().into_iter().flat_map(Bounds::points);
    let details = points.filter(|&point| image.details.get(point)).map(|point| corner + point);
    let colour = if image.background_is_lit { Colour::Blue } else { Colour::Green };
    Picture::squares(Colour::Dark).mark(colour, details)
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
