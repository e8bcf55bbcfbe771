//! The robots in green. Part 2 shows the seconds at which their columns line up, until the tree.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{SAFETY_SECONDS, parse, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let floor = parse(input)?;
    let (last, stride) = match part {
        Part::One => (SAFETY_SECONDS, 1),
        Part::Two => (part2(&floor)?, floor.size.x),
    };
    film.captions("Second", "tile(s) with a robot");
    for second in (last % stride..=last).step_by(stride as usize) {
        let tiles = floor.occupied(second);
        film.frame(second as u64, tiles.find_all(|&has_robot| has_robot).count(), || {
            Picture::grid(tiles.map(|&robot| if robot { Colour::Green } else { Colour::Dark }))
        })?;
    }
    Ok(())
}
