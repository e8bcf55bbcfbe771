//! The tubes in grey, turning green behind the packet, and their letters in red until it has them.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result, ensure};

use crate::{Diagram, parse};

const MOST_CELLS: usize = 16_000_000;

fn draw(diagram: &Diagram, width: usize, travelled: &[(Point, u8)]) -> Picture {
    let mut grid = Grid::from_fn(width, diagram.rows.len(), |place| match diagram.at(place) {
        b' ' => Colour::Dark,
        b'A'..=b'Z' => Colour::Red,
        _ => Colour::Grey,
    });
    for &(place, tile) in travelled {
        grid[place] = if tile.is_ascii_uppercase() { Colour::Gold } else { Colour::Green };
    }
    Picture::grid(grid).mark(Colour::White, travelled.last().map(|&(packet, _)| packet))
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let diagram = parse(input)?;
    let width = diagram.rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = width.saturating_mul(diagram.rows.len());
    ensure!(
        cells <= MOST_CELLS,
        "the diagram has {cells} cells; a picture has at most {MOST_CELLS}"
    );
    let mut route = Vec::new();
    diagram.follow(|place, tile| route.push((place, tile)))?;

    film.captions("Step", ["seen", "step(s) taken"][part.index()]);
    let mut letters = String::new();
    for (steps, &(_, tile)) in (1..).zip(&route) {
        letters.extend(tile.is_ascii_uppercase().then_some(char::from(tile)));
        let picture = || draw(&diagram, width, &route[..steps]);
        match part {
            Part::One if letters.is_empty() => film.frame(steps as u64, "nothing", picture)?,
            Part::One => film.frame(steps as u64, &letters, picture)?,
            Part::Two => film.frame(steps as u64, steps, picture)?,
        }
    }
    Ok(())
}
