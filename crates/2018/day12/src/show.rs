//! One generation under another. Part 2 runs until the shape plainly repeats, and then adds the
//! last generation in gold, moved back from billions of pots away.

use std::collections::VecDeque;

use advent_automata::cycle;
use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{GENERATIONS, MOST_GENERATIONS, Shape, parse};

const ROWS_IN_VIEW: usize = 300;
/// The generations that are shown after the first repeat.
const ENCORE: u64 = 20;
const LAST_GENERATION: u64 = GENERATIONS[1];

/// A shape, and the pot of its first plant.
type Row = (Shape, i64);

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let tunnel = parse(input)?;
    let spread = |shape: &Shape| shape.spread(&tunnel.notes);
    let mut generations = GENERATIONS[0];
    if part == Part::Two {
        let found = cycle::find_shifted(tunnel.shape.clone(), MOST_GENERATIONS, spread);
        generations = found.map(|cycle| cycle.start + cycle.period + ENCORE)?;
    }

    film.captions("Generation", "in pot numbers");
    let (mut row, mut rows) = ((tunnel.shape.clone(), tunnel.first_pot), VecDeque::new());
    for generation in 0..=generations {
        if generation > 0 {
            let (plants, moved) = spread(&row.0);
            row = (plants, row.1 + moved);
        }
        if rows.len() == ROWS_IN_VIEW {
            rows.pop_front();
        }
        rows.push_back(row.clone());
        film.frame(generation, pots(&row).sum::<i64>(), || draw(&rows))?;
    }
    if part == Part::One {
        return Ok(());
    }
    let left = LAST_GENERATION - generations;
    let (plants, moved) = cycle::skip_shifted(row.0, left, MOST_GENERATIONS, spread)?;
    let last = (plants, row.1);
    film.frame(LAST_GENERATION, pots(&last).map(|pot| pot + moved).sum::<i64>(), || {
        draw(&rows)
            .mark(Colour::Gold, pots(&last).map(|pot| Point::new(pot, rows.len() as i64 + 2)))
    })
}

fn pots((shape, first): &Row) -> impl Iterator<Item = i64> {
    shape.plants(*first)
}

fn draw(rows: &VecDeque<Row>) -> Picture {
    let plants = rows.iter().zip(0..).flat_map(|(row, y)| pots(row).map(move |x| Point::new(x, y)));
    Picture::squares(Colour::Dark).mark(Colour::Green, plants)
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let tunnel = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&tunnel)), (Part::Two, part2(&tunnel))] {
                assert_eq!(last_frame(&DAY, input, part).count, answer.unwrap().to_string());
            }
            let marks = &last_frame(&DAY, input, Part::One).picture.panels[0].marks;
            let last_row = marks.iter().filter(|(plant, _)| plant.y == 20);
            assert_eq!(Ok(last_row.map(|(plant, _)| plant.x).sum()), part1(&tunnel));
        });
    }
}
