//! Junctions joined by winding paths that slope right and down.

use advent_grid::Direction::{Down, Right};
use advent_grid::{Grid, Point};
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::{Slopes, parse};

const TILES: usize = 141 * 141;
const JUNCTIONS_A_SIDE: i64 = 6;

/// Pushes stretches of path sideways into the forest, which lengthens them and joins nothing.
fn wind(rng: &mut Rng, map: &mut Grid<u8>, tries: usize) {
    let half = map.width() as i64 / 2;
    for _ in 0..tries {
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

/// A junction wherever a column meets a row, but for two corners, where the path only bends.
fn lattice(side: usize, columns: &[i64], rows: &[i64]) -> Grid<u8> {
    let (edge, right, bottom) = (side as i64 - 2, columns.len() - 1, rows.len() - 1);
    let place = |x: usize, y: usize| Point::new(columns[x], rows[y]);
    let mut map = Grid::filled(side, side, b'#');
    let mut dig = |corners: &[Point]| {
        for (&from, &to) in corners.iter().tuple_windows() {
            (0..=from.manhattan(to) as i64)
                .for_each(|step| map[from + (to - from).signum() * step] = b'.');
        }
    };
    (0..=bottom).for_each(|y| dig(&[place(0, y), place(right, y)]));
    (0..=right).for_each(|x| dig(&[place(x, 0), place(x, bottom)]));
    let (first, end) = (place(0, 0), place(right, bottom));
    dig(&[Point::new(1, 0), Point::new(1, first.y), first]);
    dig(&[end, Point::new(end.x, edge), Point::new(edge, edge), Point::new(edge, edge + 1)]);
    for (x, y) in
        iproduct!(0..=right, 0..=bottom).filter(|&at| at != (right, 0) && at != (0, bottom))
    {
        for (way, slope) in [(Right, b'>'), (Down, b'v')] {
            for at in [place(x, y) + way, place(x, y) + way.opposite()] {
                map[at] = if map[at] == b'.' { slope } else { b'#' };
            }
        }
    }
    map
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (TILES * scale).isqrt() | 1;
    let gap = (side as i64 - 2) / 2 / JUNCTIONS_A_SIDE;
    let mut line = |line| 2 * (line * gap + rng.i64(3..gap - 2)) + 1;
    let [columns, rows] = [(); 2].map(|()| (0..JUNCTIONS_A_SIDE).map(&mut line).collect_vec());
    let mut map = lattice(side, &columns, &rows);
    wind(rng, &mut map, 8 * side * side);
    map.text()
}

pub fn small(rng: &mut Rng) -> String {
    const LINES: [&[i64]; 4] = [&[3, 7, 11], &[3, 9], &[3, 11], &[5, 11]];
    // With two lines each way there would be no choice of route to speak of.
    let mut lines = [LINES[0], LINES[rng.usize(..LINES.len())]];
    rng.shuffle(&mut lines);
    let (mut map, tries) = (lattice(15, lines[0], lines[1]), rng.usize(100..500));
    wind(rng, &mut map, tries);
    map.text()
}

/// Whether the ends are by the corners, slopes stand just round the junctions, and every path leads
/// on to a junction of its own.
pub fn is_realistic(input: &str) -> bool {
    let Ok(forest) = parse(input) else { return false };
    let Ok(trails) = forest.trails(Slopes::Dry) else { return false };
    let is_slope = |&at: &Point| b">v".contains(&forest.tiles[at]);
    let is_fork = |at| forest.exits(at, Slopes::Dry).count() > 2;
    let is_usual = |at| {
        let exits = forest.exits(at, Slopes::Dry).collect_vec();
        let forks_beside = exits.iter().filter(|&&next| is_fork(next)).count();
        (exits.len() > 1 || forest.ends.contains(&at)) && forks_beside == usize::from(is_slope(&at))
    };
    forest.ends.map(|end| end.x) == [1, forest.tiles.width() as i64 - 2]
        && trails.iter().all(|leaving| leaving.iter().map(|trail| trail.to).all_unique())
        && forest.tiles.find_all(|&tile| tile != b'#').all(is_usual)
}
