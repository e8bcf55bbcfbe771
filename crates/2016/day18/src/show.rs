//! The latest rows of the floor, with safe tiles green and traps red.

use std::collections::VecDeque;

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{ROWS, floor_size, parse};

const ROWS_IN_VIEW: usize = 40;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let (first, rows) = (parse(input)?, [ROWS.part1(), ROWS.part2()][part.index()]);
    floor_size(&first, rows)?;
    let width = first.traps.len();
    let word = |traps: &[bool]| traps.iter().rfold(0, |word, &trap| word << 1 | u64::from(trap));
    let mut row: Vec<u64> = first.traps.chunks(64).map(word).collect();

    film.captions("Row", "safe tile(s)");
    let (mut in_view, mut safe) = (VecDeque::new(), 0);
    for number in 1..=rows {
        safe += width as u64 - row.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        if in_view.len() == ROWS_IN_VIEW {
            in_view.pop_front();
        }
        let next = below(&row, width);
        in_view.push_back(std::mem::replace(&mut row, next));
        film.frame(number.into(), safe, || draw(&in_view, width))?;
    }
    Ok(())
}

/// The next row, with a bit for each trap, since a film passes through every row of the floor.
fn below(row: &[u64], width: usize) -> Vec<u64> {
    let mut next: Vec<_> = row.iter().map(|word| word << 1 ^ word >> 1).collect();
    for (left, pair) in row.windows(2).enumerate() {
        next[left] ^= pair[1] << 63;
        next[left + 1] ^= pair[0] >> 63;
    }
    next[row.len() - 1] &= u64::MAX >> (64 * row.len() - width);
    next
}

fn draw(rows: &VecDeque<Vec<u64>>, width: usize) -> Picture {
    Picture::grid(Grid::from_fn(width, rows.len(), |tile| {
        let word = rows[tile.y as usize][tile.x as usize / 64];
        if word >> (tile.x % 64) & 1 == 1 { Colour::Red } else { Colour::Green }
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
