//! The latest rows of the floor, with safe tiles green and traps red.

use std::collections::VecDeque;

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Row, parse};

const ROWS_IN_VIEW: usize = 40;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    film.captions("Row", "safe tile(s)");
    let mut row = parse(input)?;
    let (mut in_view, mut safe) = (VecDeque::new(), 0);
    for number in 1..=[40, 400_000][part.index()] {
        safe += row.traps.iter().filter(|&&trap| !trap).count() as u64;
        if in_view.len() == ROWS_IN_VIEW {
            in_view.pop_front();
        }
        let next = row.next();
        in_view.push_back(std::mem::replace(&mut row, next));
        film.frame(number, safe, || draw(&in_view))?;
    }
    Ok(())
}

fn draw(rows: &VecDeque<Row>) -> Picture {
    Picture::grid(Grid::from_fn(rows[0].traps.len(), rows.len(), |tile| {
        if rows[tile.y as usize].traps[tile.x as usize] { Colour::Red } else { Colour::Green }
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
            let last = last_frame(&DAY, input, Part::One);
            let answer = part1(&parse(input).unwrap()).unwrap();
            assert_eq!(
                (last.cells(Colour::Green) as u64, last.count),
                (answer, answer.to_string())
            );

            // A few tiles are enough for so many rows.
            let answer = part2(&parse(&input[..12]).unwrap()).unwrap();
            assert_eq!(last_frame(&DAY, &input[..12], Part::Two).count, answer.to_string());
        });
    }
}
