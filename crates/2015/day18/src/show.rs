//! Lights are green, and those that are stuck on are gold.

use advent_automata::{Rule, plain};
use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Lights, STEPS, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let Lights(first) = parse(input)?;
    let mut lights = Grid::from_fn(first.width(), first.height(), |light| first.get(light));
    let (right, bottom) = (first.width() as i64 - 1, first.height() as i64 - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y));
    let stuck = if part == Part::Two { &corners[..] } else { &[] };

    film.captions("Step", "light(s) on");
    for step in 0..=STEPS {
        if step > 0 {
            lights = plain::step_grid(&lights, Point::neighbours8, |&is_on, around| {
                Rule::LIFE.next(is_on, around.iter().filter(|&&&other| other).count())
            });
        }
        for &corner in stuck {
            lights[corner] = true;
        }
        film.frame(step.into(), lights.find_all(|&is_on| is_on).count(), || {
            Picture::grid(lights.map(|&is_on| if is_on { Colour::Green } else { Colour::Dark }))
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
