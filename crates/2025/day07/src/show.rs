//! Beams fall past red splitters. They are green in part 1, and in part 2 brighter for more routes.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Beams, SPLITTER, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let manifold = parse(input)?;
    let mut map =
        manifold.map.map(|&tile| if tile == SPLITTER { Colour::Red } else { Colour::Dark });
    let most = if part == Part::One { 1 } else { manifold.beams_at_bottom().total()? };
    let colour = |routes: u128| match part {
        Part::One => Colour::Green,
        Part::Two => Colour::Glow((2 + 8 * routes.ilog2() / (most.ilog2() + 1)) as u8),
    };
    film.captions("Row", if part == Part::One { "split(s)" } else { "route(s)" });
    let mut beams = Beams::new(&manifold);
    for (y, row) in manifold.map.rows().enumerate().skip(manifold.start.y as usize) {
        beams.fall_through(row);
        for (x, &routes) in beams.routes[1..=row.len()].iter().enumerate() {
            if routes > 0 && row[x] != SPLITTER {
                map[Point::new(x as i64, y as i64)] = colour(routes);
            }
        }
        let count = if part == Part::One { beams.splits as u128 } else { beams.total()? };
        film.frame(y as u64, count, || Picture::grid(map.clone()))?;
    }
    Ok(())
}
