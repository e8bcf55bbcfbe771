//! The plots, shaded by plant, with a path between regions on which gold fences go up.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Measures, parse, price};

const MOST_FRAMES: usize = 200;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let garden = parse(input)?;
    let (labels, regions) = garden.survey();
    let fence = |region: &Measures| if part == Part::One { region.perimeter } else { region.sides };
    film.captions("Region", "as the price so far");
    let (mut fenced, mut total) = (0, 0);
    for batch in regions.chunks(regions.len().div_ceil(MOST_FRAMES)) {
        fenced += batch.len();
        total += price(batch, fence);
        film.frame(fenced as u64, total, || draw(&garden.plants, &labels, fenced))?;
    }
    Ok(())
}

/// Plots are at odd coordinates, and their edges and corners are the squares between them.
fn draw(plants: &Grid<u8>, labels: &Grid<usize>, fenced: usize) -> Picture {
    Picture::grid(Grid::from_fn(2 * plants.width() + 1, 2 * plants.height() + 1, |at| {
        let plot = |(left, up): (i64, i64)| {
            Point::new((at.x - left).div_euclid(2), (at.y - up).div_euclid(2))
        };
        let plots = [(0, 0), (1, 0), (0, 1), (1, 1)].map(plot);
        let touched = plots.map(|plot| labels.get(plot).copied());
        if touched[0].is_some() && touched == [touched[0]; 4] {
            Colour::Glow(2 + plants[plots[0]] % 7)
        } else if touched.into_iter().flatten().any(|region| region < fenced) {
            Colour::Gold
        } else {
            Colour::Dark
        }
    }))
}
