//! The cubes as flat slices. In four dimensions `z` runs across the page and `w` down it.

use std::collections::BTreeMap;

use advent_automata::{Rule, Space};
use advent_grid::{Grid, Point, PointN};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{CYCLES, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let slice = parse(input)?;
    match part {
        Part::One => boot::<3>(&slice, film),
        Part::Two => boot::<4>(&slice, film),
    }
}

fn boot<const DIMENSIONS: usize>(slice: &Grid<bool>, film: &mut Film) -> Result<()> {
    film.captions("Cycle", "active cube(s)");
    let mut space = Space::<DIMENSIONS>::flat(slice).under(Rule::LIFE);
    for cycle in 0..=CYCLES {
        if cycle > 0 {
            space.advance(1)?;
        }
        film.frame(cycle, space.population(), || draw(&space, cycle as i64))?;
    }
    Ok(())
}

/// Every slice that the cubes can have reached, empty or not.
fn draw<const DIMENSIONS: usize>(space: &Space<DIMENSIONS>, reach: i64) -> Picture {
    let w_reach = if DIMENSIONS == 4 { reach } else { 0 };
    let mut slices: BTreeMap<_, _> = (-reach..=reach)
        .flat_map(|z| (-w_reach..=w_reach).map(move |w| ((z, w), Vec::new())))
        .collect();
    for PointN(cube) in space.cells() {
        let slice = (cube[2], cube.get(3).copied().unwrap_or(0));
        slices.entry(slice).or_default().push(Point::new(cube[0], cube[1]));
    }
    Picture::slices(slices.into_iter().map(|((z, w), cubes)| {
        let picture = Picture::squares(Colour::Dark).mark(Colour::Green, cubes);
        if DIMENSIONS == 4 {
            (Point::new(z, w), format!("{z},{w}"), picture)
        } else {
            // Rows of five, with z = 0 in the middle.
            (Point::new((z + 2).rem_euclid(5), (z + 2).div_euclid(5)), format!("z={z}"), picture)
        }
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
            let slice = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&slice)), (Part::Two, part2(&slice))] {
                let last = last_frame(&DAY, input, part);
                assert_eq!((last.cells(Colour::Green), last.count), (answer, answer.to_string()));
            }
        });
    }
}
