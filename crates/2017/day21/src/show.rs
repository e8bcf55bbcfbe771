//! The whole picture, round by round. It is refined rather than extended, so every round is
//! stretched to the same size.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result, ensure};

use crate::{STEPS, first_picture, parse};

/// The side is then 2,187.
const MOST_ROUNDS_DRAWN: u32 = 18;
/// A multiple of every side in the first five rounds.
const SHORTEST_SIDE_DRAWN: usize = 216;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let book = parse(input)?;
    let rounds = [STEPS.part1(), STEPS.part2()][part.index()];
    ensure!(rounds <= MOST_ROUNDS_DRAWN, "a picture can show at most {MOST_ROUNDS_DRAWN} rounds");
    let last_side = [3, 4, 6][rounds as usize % 3] * 3_usize.pow(rounds / 3);
    let drawn_side = SHORTEST_SIDE_DRAWN.next_multiple_of(last_side);
    film.captions("Round", "lit pixel(s)");
    let mut art = first_picture();
    for round in 0..=rounds {
        if round > 0 {
            art = book.enhanced(&art)?;
        }
        let lit = art.cells().iter().filter(|&&lit| lit).count();
        film.frame(round.into(), lit, || stretched(&art, drawn_side))?;
    }
    Ok(())
}

fn stretched(art: &Grid<bool>, side: usize) -> Picture {
    let source: Vec<_> = (0..side).map(|at| at * art.width() / side).collect();
    Picture::grid(Grid::from_fn(side, side, |Point { x, y }| {
        if art.row(source[y as usize])[source[x as usize]] { Colour::Green } else { Colour::Dark }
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
            let book = parse(input).unwrap();
            for (part, answer, cells_a_pixel) in
                [(Part::One, part1(&book), 144), (Part::Two, part2(&book), 1)]
            {
                let (last, answer) = (last_frame(&DAY, input, part), answer.unwrap() as usize);
                assert_eq!(last.cells(Colour::Green), answer * cells_a_pixel);
                assert_eq!(last.count, answer.to_string());
            }
        });
    }
}
