//! The search spreads through the base, brighter the further it gets. Gold marks the farthest room
//! so far, and in part 2 every room that is 1,000 doors away or more.

use advent_grid::{Bounds, Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result, ensure};

use crate::{FAR, distances, parse};

const MOST_FRAMES: usize = 200;
const MOST_SQUARES: u64 = 5_000_000;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let doors = parse(input)?.doors()?;
    let rooms = distances(&doors);
    // At twice the size, a door or a wall has a square between two rooms.
    let start = Bounds { min: Point::ORIGIN, max: Point::ORIGIN };
    let bounds = rooms.iter().fold(start, |all, &(room, _)| all.including(room * 2)).grown(1);
    let squares = bounds.width() * bounds.height();
    ensure!(squares <= MOST_SQUARES, "a picture of this base has over {MOST_SQUARES} squares");
    let squares_of = |room: Point| {
        let beyond = doors.get(&room).into_iter().flatten().copied().chain([room]);
        beyond.map(move |next| room + next - bounds.min)
    };
    let mut map = Grid::filled(bounds.width() as usize, bounds.height() as usize, Colour::Dark);
    rooms.iter().flat_map(|&(room, _)| squares_of(room)).for_each(|at| map[at] = Colour::Grey);

    let (farthest, mut far_rooms) = (rooms[rooms.len() - 1].1, 0);
    let counted = if part == Part::One { "door(s) to the farthest room" } else { "far room(s)" };
    film.captions("Step", counted);
    for (step, batch) in (0..).zip(rooms.chunks(rooms.len().div_ceil(MOST_FRAMES))) {
        for &(room, distance) in batch {
            let is_far = part == Part::Two && distance >= FAR;
            let glow = Colour::Glow((3 + 7 * distance / (farthest + 1)) as u8);
            squares_of(room).for_each(|at| map[at] = if is_far { Colour::Gold } else { glow });
            far_rooms += u32::from(is_far);
        }
        let (last, distance) = batch[batch.len() - 1];
        let marked = (part == Part::One).then_some(last * 2 - bounds.min);
        let count = if part == Part::One { distance } else { far_rooms };
        film.frame(step, count, || Picture::grid(map.clone()).mark(Colour::Gold, marked))?;
    }
    Ok(())
}
