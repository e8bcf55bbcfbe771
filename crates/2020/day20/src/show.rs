//! Tiles are laid one by one, and part 1 ends with gold corners. In part 2 the borders go, the sea
//! is turned the right way, and its monsters turn gold.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Jigsaw, View, look_at, monsters, parse, roughness};

/// The tiles with gaps between them. Marks are green on a border and blue within.
fn table(jigsaw: &Jigsaw, laid: &[View], gold_places: &[usize]) -> Picture {
    let (side, pitch) = (jigsaw.side, jigsaw.side + 1);
    let width = jigsaw.across * pitch - 1;
    Picture::grid(Grid::from_fn(width, width, |at| {
        let place = at.y as usize / pitch * jigsaw.across + at.x as usize / pitch;
        let cell = Point::new(at.x % pitch as i64, at.y % pitch as i64);
        let is_border =
            [cell.x, cell.y].iter().any(|&along| along == 0 || along == side as i64 - 1);
        match laid.get(place).and_then(|view| view.tile.cells.get(cell)) {
            Some(true) if gold_places.contains(&place) => Colour::Gold,
            Some(true) if is_border => Colour::Green,
            Some(true) => Colour::Blue,
            _ => Colour::Dark,
        }
    }))
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let jigsaw = parse(input)?;
    let laid = jigsaw.assemble()?;
    film.captions("Step", "tile(s) laid");
    for count in 1..=laid.len() {
        film.frame(count as u64, count, || table(&jigsaw, &laid[..count], &[]))?;
    }
    let next_step = laid.len() as u64 + 1;
    if part == Part::One {
        return film.frame(next_step, laid.len(), || table(&jigsaw, &laid, &jigsaw.corners()));
    }

    let picture = jigsaw.join(&laid);
    roughness(picture.symmetries().map(|sea| look_at(&sea)))?;
    let sea = picture.symmetries().max_by_key(|sea| monsters(sea).count());
    let sea = sea.unwrap_or(picture);
    let mut map = sea.map(|&is_marked| if is_marked { Colour::Blue } else { Colour::Dark });
    let mut rough = sea.find_all(|&is_marked| is_marked).count();
    film.captions("Step", "rough cell(s)");
    film.frame(next_step, rough, || Picture::grid(map.clone()))?;
    for (step, cells) in (next_step + 1..).zip(monsters(&sea)) {
        for cell in cells {
            rough -= usize::from(std::mem::replace(&mut map[cell], Colour::Gold) == Colour::Blue);
        }
        film.frame(step, rough, || Picture::grid(map.clone()))?;
    }
    Ok(())
}
