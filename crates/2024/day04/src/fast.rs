//! A word in any direction is a small pattern of letters at offsets, slid over the whole grid at
//! once. Each letter of the pattern strikes out the places where it does not match.

use advent_grid::{Direction8, Grid, Point};
use itertools::Itertools;

use crate::{DIAGONALS, WordSearch};

/// Letters, each with its offset from a common point.
type Pattern = Vec<(Point, u8)>;

fn written(word: &str, start: Point, direction: Direction8) -> Pattern {
    word.bytes()
        .zip(0..)
        .map(|(letter, steps)| (start + direction.step() * steps, letter))
        .collect()
}

/// The letters, with a border so that no word runs on from one row to the next.
struct Bordered(Grid<u8>);

impl Bordered {
    fn count(&self, pattern: &Pattern) -> usize {
        let (cells, width) = (self.0.cells(), self.0.width() as i64);
        let distances = pattern.iter().map(|(offset, _)| offset.y * width + offset.x);
        let Some((first, last)) = distances.clone().minmax().into_option() else { return 0 };
        let mut fits = vec![true; cells.len().saturating_sub((last - first) as usize)];
        for (distance, &(_, letter)) in distances.zip(pattern) {
            let cells = cells.get((distance - first) as usize..).unwrap_or_default();
            fits.iter_mut().zip(cells).for_each(|(fits, &cell)| *fits &= cell == letter);
        }
        fits.into_iter().filter(|&fits| fits).count()
    }
}

pub fn words(search: &WordSearch) -> usize {
    let letters = Bordered(search.0.bordered(b'.'));
    Direction8::ALL.iter().map(|&way| letters.count(&written("XMAS", Point::ORIGIN, way))).sum()
}

pub fn crosses(search: &WordSearch) -> usize {
    let letters = Bordered(search.0.bordered(b'.'));
    let stroke = |way: Direction8| written("MAS", way.opposite().step(), way);
    DIAGONALS.iter().map(|&way| letters.count(&[stroke(way), stroke(way.turn(2))].concat())).sum()
}
