//! Rock is grey and sand is gold. Part 1 shows each grain's path in red, and part 2 fills by rows.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::parse;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut cave = parse(input)?;
    let rocks = cave.blocked.find_all(|&rock| rock).collect_vec();
    let draw = |sand: &[Point]| {
        Picture::squares(Colour::Dark)
            .mark(Colour::Grey, rocks.iter().copied())
            .mark(Colour::Gold, sand.iter().copied())
    };
    let mut sand = Vec::new();
    film.captions(["Grain", "Row"][part.index()], "grain(s) at rest");
    film.frame(0, 0, || draw(&[]))?;
    if part == Part::One {
        let mut path = vec![cave.source];
        while let Some(grain) = cave.settle(&mut path) {
            sand.push(grain);
            let picture = || draw(&sand).mark(Colour::Red, path.iter().copied());
            film.frame(sand.len() as u64, sand.len(), picture)?;
        }
        return Ok(());
    }
    let mut rows = Vec::new();
    cave.heap(|row| rows.push(row.to_vec()));
    for (row, y) in rows.iter().zip(0..) {
        sand.extend(row.iter().positions(|&full| full).map(|x| Point::new(x as i64, y)));
        film.frame(y as u64 + 1, sand.len(), || draw(&sand))?;
    }
    Ok(())
}
