//! The outline of a random tree of cells, amid stray pipes.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

use crate::PIPES;

const TILES: usize = 140 * 140;

/// Cells between the tiles' centres. They are joined, and have no holes and no lone corners.
fn region(rng: &mut Rng, side: usize) -> Grid<bool> {
    let mut region = Grid::filled(side, side, false);
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    let is_far = |at: Point, tenths: usize| {
        at.distance_squared(middle) * 400 > (side * tenths).pow(2) as u128
    };
    let mut edge = vec![middle];
    for at in region.points().filter(|&at| !is_far(at, 2)) {
        region[at] = true;
        edge.extend(at.neighbours4());
    }
    while !edge.is_empty() {
        let at = edge.swap_remove(rng.usize(edge.len().saturating_sub(6)..edge.len()));
        if region[at] || is_far(at, 9) {
            continue;
        }
        let is_free = |ahead: Point| {
            let aside = ahead.turn_left();
            [aside, -aside, ahead, ahead + aside, ahead - aside]
                .iter()
                .all(|&step| !region[at + step])
        };
        if Point::ORIGIN.neighbours4().into_iter().any(is_free) {
            region[at] = true;
            edge.extend(at.neighbours4());
        }
    }
    region
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (TILES * scale).isqrt();
    let region = region(rng, side);
    let outline = Grid::from_fn(side, side, |at| {
        let corners = [(-1, -1), (0, -1), (0, 0), (-1, 0)]
            .map(|(x, y)| region.get(at + Point::new(x, y)) == Some(&true));
        let is_edge = |&way: &Direction| corners[way as usize] != corners[(way as usize + 1) % 4];
        PIPES.iter().find(|(_, ends)| ends.iter().all(is_edge)).map(|&(tile, _)| tile)
    });
    let mut field = outline.map(|tile| tile.unwrap_or_else(|| b"|-LJ7F."[rng.usize(..7)]));
    let on_loop: Vec<_> = outline.find_all(Option::is_some).collect();
    let start = on_loop[rng.usize(..on_loop.len())];
    field[start] = b'S';
    for at in start.neighbours4() {
        field[at] = outline[at].unwrap_or(b'.');
    }
    field.text()
}
