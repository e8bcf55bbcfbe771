//! The plots where a walk can end are green, and gold if they have only just come in reach. Part 2
//! shows five by five copies of the map, for as long as the walk is sure to stay on them.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Garden, STEPS, can_end_at, parse};

const RINGS: usize = 2;

/// The map with its rings of copies, and the steps that surely stay on it.
fn widened(garden: &Garden) -> (Garden, u32) {
    let [width, height] =
        [garden.rocks.width(), garden.rocks.height()].map(|n| n * (2 * RINGS + 1));
    let rocks = Grid::from_fn(width, height, |at| *garden.rocks.get_wrapping(at));
    let wide = Garden { rocks, start: garden.start + garden.size() * RINGS as i64 };
    let beyond = wide.size() - wide.start - Point::new(1, 1);
    let room = wide.start.x.min(wide.start.y).min(beyond.x).min(beyond.y);
    (wide, room as u32)
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let garden = parse(input)?;
    let (garden, steps) = if part == Part::One {
        (garden, STEPS.part1())
    } else {
        let (wide, room) = widened(&garden);
        (wide, room.min(STEPS.part2()))
    };
    let distances = garden.distances();
    let farthest = distances.cells().iter().flatten().copied().fold(0, u32::max);
    // Once every plot is in reach, two pictures take turns for ever.
    let last = steps.min(farthest + 1 + ((farthest + 1) ^ steps) % 2);
    let mut newly_reached = vec![0; farthest as usize + 3];
    distances.cells().iter().flatten().for_each(|&distance| newly_reached[distance as usize] += 1);

    film.captions("Step", "plot(s)");
    let mut ends = [0_usize; 2];
    for step in 0..=last {
        let is_over = step > 0 && farthest == 0;
        ends[step as usize % 2] += newly_reached[step as usize];
        let colour = |at| match distances[at] {
            Some(distance) if distance == step => Colour::Gold,
            Some(distance) if can_end_at(distance, step) && !is_over => Colour::Green,
            _ if garden.rocks[at] => Colour::Grey,
            _ => Colour::Dark,
        };
        let count = if is_over { 0 } else { ends[step as usize % 2] };
        film.frame(step.into(), count, || {
            Picture::grid(Grid::from_fn(distances.width(), distances.height(), colour))
        })?;
    }
    Ok(())
}
