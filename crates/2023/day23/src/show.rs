//! The longest hike grows in gold along grey paths. Its ends and the junctions are white,
//! and icy slopes blue.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Slopes, parse};

const MOST_FRAMES: usize = 300;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let forest = parse(input)?;
    let slopes = if part == Part::One { Slopes::Icy } else { Slopes::Dry };
    let (hike, junctions) = (forest.longest_hike(slopes)?, forest.junctions()?);
    let mut map = forest.tiles.map(|&tile| match tile {
        b'#' => Colour::Dark,
        _ if tile == b'.' || slopes == Slopes::Dry => Colour::Grey,
        _ => Colour::Blue,
    });
    junctions.iter().for_each(|&at| map[at] = Colour::White);

    film.captions("Step", "junction(s) reached");
    let (stride, mut reached) = (hike.len().div_ceil(MOST_FRAMES), 0_usize);
    film.frame(0, reached, || Picture::grid(map.clone()))?;
    for (step, &at) in (1..).zip(&hike) {
        if junctions.get(&at).is_none() {
            map[at] = Colour::Gold;
        } else if step < hike.len() {
            reached += 1;
        }
        if step % stride == 0 || step == hike.len() {
            film.frame(step as u64, reached, || Picture::grid(map.clone()))?;
        }
    }
    Ok(())
}
