//! The red tiles and the green loop, with the largest rectangle so far in blue and its two corners
//! in white. A large floor is scaled down.

use advent_grid::{Bounds, Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::{Floor, Squeezed, area, parse};

const MOST_SQUARES_A_SIDE: u64 = 220;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let floor = parse(input)?;
    let rectangles = floor.rectangles()?;
    let map = if part == Part::Two { Some(Squeezed::new(&floor)?) } else { None };
    film.captions("Rectangle", "tile(s)");
    let (mut records, mut largest) = (0, 0);
    for corners @ [one, other] in rectangles {
        if area(one, other) > largest && map.as_ref().is_none_or(|map| map.contains(corners)) {
            (records, largest) = (records + 1, area(one, other));
            film.frame(records, largest, || draw(&floor, corners))?;
        }
    }
    Ok(())
}

fn between(one: Point, other: Point) -> impl Iterator<Item = Point> {
    Bounds { min: one, max: one }.including(other).points()
}

fn draw(Floor(tiles): &Floor, [one, other]: [Point; 2]) -> Picture {
    let all = tiles.iter().copied().fold(Bounds { min: one, max: one }, Bounds::including);
    let scale = all.width().max(all.height()).div_ceil(MOST_SQUARES_A_SIDE) as i64;
    let square = |tile: Point| (tile - all.min) / scale;
    let last = square(all.max);
    let reds = tiles.iter().copied().map(square).collect_vec();
    let runs =
        reds.iter().zip(reds.iter().cycle().skip(1)).filter(|(a, b)| a.x == b.x || a.y == b.y);
    Picture::grid(Grid::filled(last.x as usize + 1, last.y as usize + 1, Colour::Dark))
        .mark(Colour::Blue, between(square(one), square(other)))
        .mark(Colour::Green, runs.flat_map(|(&from, &to)| between(from, to)))
        .mark(Colour::Red, reds.iter().copied())
        .mark(Colour::White, [one, other].map(square))
}
