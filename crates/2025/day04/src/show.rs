//! Rolls are green, those that a wave takes are red, and the squares that they leave are blue.

use advent_automata::bit_grid::BitGrid;
use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result, ensure};

use crate::fast::after_wave;
use crate::{Floor, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let Floor { rolls } = parse(input)?;
    film.captions("Wave", "roll(s) taken");
    let (mut before, mut left, limit) = (rolls.clone(), rolls.clone(), rolls.step_limit());
    for wave in 0.. {
        film.frame(wave, rolls.population() - left.population(), || draw(&rolls, &before, &left))?;
        if wave > 0 && (part == Part::One || left == before) {
            break;
        }
        ensure!(
            wave < limit,
            "there are more than {limit} waves, the limit for a picture this size"
        );
        (left, before) = (after_wave(&left), left);
    }
    Ok(())
}

fn draw(first: &BitGrid, before: &BitGrid, left: &BitGrid) -> Picture {
    let layers = [(left, Colour::Green), (before, Colour::Red), (first, Colour::Glow(2))];
    Picture::grid(Grid::from_fn(first.width(), first.height(), |square| {
        layers.iter().find(|(rolls, _)| rolls.get(square)).map_or(Colour::Dark, |layer| layer.1)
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
            let floor = parse(input).unwrap();
            for (part, answer, taken) in [
                (Part::One, part1(&floor), Colour::Red),
                (Part::Two, part2(&floor), Colour::Glow(2)),
            ] {
                let last = last_frame(&DAY, input, part);
                assert_eq!((last.cells(taken), last.count), (answer, answer.to_string()));
            }
        });
    }
}
