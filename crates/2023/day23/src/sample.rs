//! Six rows of six junctions, less two corners, joined by winding paths that slope right and down.

use advent_grid::Direction::{Down, Right};
use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

const TILES: usize = 141 * 141;
const JUNCTIONS_A_SIDE: i64 = 6;

/// Pushes stretches of path sideways into the forest, which lengthens them and joins nothing.
fn wind(rng: &mut Rng, map: &mut Grid<u8>) {
    let half = map.width() as i64 / 2;
    for _ in 0..8 * map.cells().len() {
        let from = Point::new(2 * rng.i64(0..half) + 1, 2 * rng.i64(0..half) + 1);
        let along = from.neighbours4()[rng.usize(..4)] - from;
        let (aside, to) = (along.turn_left(), from + along * 2);
        let is = |at, tile| map.get(at) == Some(&tile);
        let is_inner = |at: Point| (1..2 * half).contains(&at.x) && (1..2 * half).contains(&at.y);
        let is_free = |at| is_inner(at) && is(at, b'#');
        if is(from + along, b'.')
            && is_inner(to)
            && is_free(from + aside * 2)
            && is_free(to + aside * 2)
        {
            map[from + along] = b'#';
            for at in [
                from + aside,
                from + aside * 2,
                from + along + aside * 2,
                to + aside * 2,
                to + aside,
            ] {
                map[at] = b'.';
            }
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (TILES * scale).isqrt() | 1;
    let (edge, last) = (side as i64 - 2, JUNCTIONS_A_SIDE - 1);
    let gap = edge / 2 / JUNCTIONS_A_SIDE;
    let mut lines =
        || (0..=last).map(|line| 2 * (line * gap + rng.i64(3..gap - 2)) + 1).collect_vec();
    let (columns, rows) = (lines(), lines());
    let place = |x: i64, y: i64| Point::new(columns[x as usize], rows[y as usize]);
    let mut map = Grid::filled(side, side, b'#');
    let mut dig = |corners: &[Point]| {
        for (&from, &to) in corners.iter().tuple_windows() {
            (0..=from.manhattan(to) as i64)
                .for_each(|step| map[from + (to - from).signum() * step] = b'.');
        }
    };
    for line in 0..=last {
        dig(&[place(0, line), place(last, line)]);
        dig(&[place(line, 0), place(line, last)]);
    }
    let (first, end) = (place(0, 0), place(last, last));
    dig(&[Point::new(1, 0), Point::new(1, first.y), first]);
    dig(&[end, Point::new(end.x, edge), Point::new(edge, edge), Point::new(edge, edge + 1)]);
    for (x, y) in iproduct!(0..=last, 0..=last).filter(|(x, y)| (x - y).abs() < last) {
        for (way, slope) in [(Right, b'>'), (Down, b'v')] {
            for at in [place(x, y) + way, place(x, y) + way.opposite()] {
                map[at] = if map[at] == b'.' { slope } else { b'#' };
            }
        }
    }
    wind(rng, &mut map);
    map.text()
}
