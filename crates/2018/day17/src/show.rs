//! The water is revealed from the top down: blue at rest, and white where it flows. Part 2 ends
//! with the spring dry. A deep scan is cut into columns.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Square, parse, pour};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let scan = parse(input)?;
    let (mut ground, spring) = scan.ground();
    pour(&mut ground, spring, |_, _| {});
    let (mut wet, mut still) = (0, 0);
    film.captions("Depth", "square(s) of water");
    for (depth, row) in (0..).zip(ground.rows()) {
        if depth >= scan.bounds.min.y {
            wet +=
                row.iter().filter(|square| !matches!(square, Square::Sand | Square::Clay)).count();
            still += row.iter().filter(|&&square| square == Square::Still).count();
        }
        film.frame(depth as u64, wet, || draw(&ground, depth, Colour::White))?;
    }
    if part == Part::Two {
        let depth = ground.height() as i64;
        film.frame(depth as u64, still, || draw(&ground, depth, Colour::Dark))?;
    }
    Ok(())
}

fn draw(ground: &Grid<Square>, depth: i64, flowing: Colour) -> Picture {
    let colour = |point: Point| match ground.get(point) {
        Some(Square::Clay) => Colour::Grey,
        Some(Square::Still) if point.y <= depth => Colour::Blue,
        Some(Square::Flowing) if point.y <= depth => flowing,
        _ => Colour::Dark,
    };
    let columns = (2 * ground.height() / ground.width()).isqrt().max(1);
    let height = ground.height().div_ceil(columns);
    Picture::slices((0..columns as i64).map(|column| {
        let top = Point::new(0, column * height as i64);
        let cells = Grid::from_fn(ground.width(), height, |point| colour(top + point));
        (Point::new(column, 0), format!("y={}", top.y), Picture::grid(cells))
    }))
}
