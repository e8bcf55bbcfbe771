//! Part 1 is the search. In part 2 bytes fall round the gold route, until a red one cuts it.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{BYTES, parse};

const MOST_FRAMES: usize = 300;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let memory = parse(input)?;
    let cells = &memory.clear_for;
    let map = |fallen| cells.map(|&until| if until < fallen { Colour::Grey } else { Colour::Dark });
    if part == Part::One {
        let fallen = BYTES.get();
        let route = memory.route_after(fallen)?;
        let steps = cells.distances(Point::ORIGIN, Point::neighbours4, |_, &to| to >= fallen);
        let reached = steps.iter().filter_map(|(at, &steps)| Some((at, steps?.into())));
        return film.search(&map(fallen), reached, &route.points);
    }
    let most = memory.most_fallen()?;
    film.captions("Byte", "step(s) on the latest route");
    for fallen in (0..=most).step_by(most / MOST_FRAMES + 1).chain([most + 1]) {
        let route = memory.route_after(fallen.min(most))?;
        film.frame(fallen as u64, route.cost, || {
            let blocker = (fallen > most).then(|| memory.bytes[most]);
            let picture =
                Picture::grid(map(fallen)).mark(Colour::Gold, route.points.iter().copied());
            picture.mark(Colour::Red, blocker)
        })?;
    }
    Ok(())
}
