//! The floor glows with its height. The low points light up from the lowest, and in part 2 the three
//! largest basins are filled.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::{Cave, LARGEST, RIDGE, parse, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let cave = parse(input)?;
    match part {
        Part::One => low_points(&cave, film),
        Part::Two => largest_basins(&cave, film),
    }
}

fn low_points(cave: &Cave, film: &mut Film) -> Result<()> {
    film.captions("Height", "in risk");
    for height in 0..=RIDGE {
        let found = cave.low_points().filter(|&at| cave.0[at] <= height).collect_vec();
        let risk: u64 = found.iter().map(|&at| cave.risk(at)).sum();
        film.frame(height.into(), risk, || draw(cave, &found))?;
    }
    Ok(())
}

fn largest_basins(cave: &Cave, film: &mut Film) -> Result<()> {
    // This refuses a map with too few basins.
    part2(cave)?;
    film.captions("Basin", "as the product of the sizes");
    let (mut filled, mut product) = (Vec::new(), 1);
    for (number, basin) in (1..).zip(cave.basins().into_iter().k_largest_by_key(LARGEST, Vec::len))
    {
        for height in 0..RIDGE {
            filled.extend(basin.iter().copied().filter(|&at| cave.0[at] == height));
            film.partial_frame(number, product, || draw(cave, &filled))?;
        }
        product *= basin.len() as u128;
        film.frame(number, product, || draw(cave, &filled))?;
    }
    Ok(())
}

fn draw(cave: &Cave, marked: &[Point]) -> Picture {
    let floor = cave.0.map(|&height| Colour::Glow(height));
    Picture::grid(floor).mark(Colour::Gold, marked.iter().copied())
}
