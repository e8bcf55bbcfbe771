//! Each tile is three cells wide, so that pipes have shapes. The loop turns gold from both ends,
//! and in part 2 the tiles inside it turn green.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Loop, PIPES, parse};

const MOST_FRAMES: usize = 300;

fn centre(tile: Point) -> Point {
    tile * 3 + Point::new(1, 1)
}

/// A tile is inside if the loop passes its left an odd number of times, just below its centre.
fn inside(field: &Grid<u8>, pipe: &Loop) -> Vec<Point> {
    let (mut on_loop, mut goes_down) = (field.map(|_| false), field.map(|_| false));
    for (at, step) in pipe.tiles() {
        on_loop[at] = true;
        goes_down[if step.y > 0 { at - step } else { at }] |= step.y != 0;
    }
    let mut is_inside = false;
    let enclosed = |&at: &Point| {
        is_inside ^= goes_down[at];
        is_inside && !on_loop[at]
    };
    field.points().filter(enclosed).collect()
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let parsed = parse(input)?;
    let (field, pipe) = (&parsed.tiles, parsed.main_loop()?);
    let mut map = Grid::filled(3 * field.width(), 3 * field.height(), Colour::Dark);
    for (at, tile) in field.iter() {
        for end in PIPES.iter().filter(|(pipe, _)| pipe == tile).flat_map(|&(_, ends)| ends) {
            (map[centre(at)], map[centre(at) + end]) = (Colour::Grey, Colour::Grey);
        }
    }
    let tiles: Vec<_> = pipe.tiles().collect();
    let half = tiles.len() / 2;
    let start = || Direction::ALL.map(|side| centre(pipe.start) + side).into_iter();
    film.captions("Step", "tile(s) of the loop");
    for step in 1..=half {
        for (at, back) in [tiles[step - 1], tiles[tiles.len() - step]] {
            (0..=3).for_each(|cell| map[centre(at) - back * cell] = Colour::Gold);
        }
        if step == half || step % half.div_ceil(MOST_FRAMES) == 0 {
            let draw = || Picture::grid(map.clone()).mark(Colour::White, start());
            film.frame(step as u64, (2 * step + 1).min(tiles.len()), draw)?;
        }
    }
    if part == Part::One {
        return Ok(());
    }
    let inside = inside(field, pipe);
    let cells =
        || inside.iter().flat_map(|&at| centre(at).neighbours8().into_iter().chain([centre(at)]));
    film.captions("Step", "tile(s) inside");
    film.frame(half as u64 + 1, inside.len(), || {
        Picture::grid(map.clone()).mark(Colour::Green, cells())
    })
}
