//! The outline of a random region of cells, amid stray pipes.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

use crate::{PIPES, parse};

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

/// A region of any shape, which grows by cells that touch it along one unbroken stretch.
fn blob(rng: &mut Rng, side: usize) -> Grid<bool> {
    const AROUND: [(i64, i64); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let mut region = Grid::filled(side, side, false);
    let mut any_cell = || Point::new(rng.i64(1..side as i64 - 2), rng.i64(1..side as i64 - 2));
    region[any_cell()] = true;
    for _ in 0..side * side * 3 / 2 {
        let at = any_cell();
        let near = AROUND.map(|(x, y)| region[at + Point::new(x, y)]);
        let changes = (0..8).filter(|&place| near[place] != near[(place + 1) % 8]).count();
        region[at] |= changes == 2 && near.iter().step_by(2).any(|&is_taken| is_taken);
    }
    region
}

/// The region's outline as a loop, with stray pipes on the other tiles.
fn field(rng: &mut Rng, region: &Grid<bool>) -> String {
    let outline = Grid::from_fn(region.width(), region.height(), |at| {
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

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let region = region(rng, (TILES * scale).isqrt());
    field(rng, &region)
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(6..=9);
    let region = blob(rng, side);
    field(rng, &region)
}

/// Whether `S` is off the edge, and only the loop's two pipes point at it.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|field| {
        let around = Direction::ALL.into_iter().filter_map(|way| {
            let tile = field.tiles.get(field.start + way)?;
            Some(PIPES.iter().any(|(pipe, ends)| pipe == tile && ends.contains(&way.opposite())))
        });
        around.clone().count() == 4 && around.filter(|&points_back| points_back).count() == 2
    })
}
