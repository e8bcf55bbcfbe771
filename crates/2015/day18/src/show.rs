//! Lights are green, and those that are stuck on are gold.

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Corners, Lights, STEPS, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let Lights(lights) = parse(input)?;
    let stuck = [Corners::Working, Corners::Stuck][part.index()].stuck(&lights);
    let mut lights = lights.under_life(&stuck);
    film.captions("Step", "light(s) on");
    for step in 0..=STEPS.get() {
        lights.advance(step.min(1).into())?;
        let colour = |light| if lights.get(light) { Colour::Green } else { Colour::Dark };
        film.frame(step.into(), lights.population(), || {
            Picture::grid(Grid::from_fn(lights.width(), lights.height(), colour))
                .mark(Colour::Gold, stuck.iter().copied())
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let lights = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&lights)), (Part::Two, part2(&lights))] {
                let last = last_frame(&DAY, input, part);
                assert_eq!(last.cells(Colour::Green) + last.cells(Colour::Gold), answer);
                assert_eq!(last.count, answer.to_string());
            }
        });
    }
}
