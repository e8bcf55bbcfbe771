//! A sea with monsters in it, cut into tiles whose borders match only their true neighbours.

use std::collections::HashSet;

use advent_grid::{Grid, Point, Symmetry};
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::{MONSTER, MONSTER_HEIGHT, MONSTER_LENGTH, fast, parse};

const REAL_ACROSS: usize = 12;
const REAL_SIDE: usize = 10;
/// Borders of ten cells are too few for many more tiles than the real number.
const LARGER_SIDE: usize = 16;
const CELLS_A_MONSTER: usize = 300;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = if scale == 1 { REAL_SIDE } else { LARGER_SIDE };
    jigsaw(rng, ((REAL_ACROSS * REAL_SIDE).pow(2) * scale).isqrt() / side, side)
}

/// The fewest tiles of the real size that have room for a monster.
pub fn small(rng: &mut Rng) -> String {
    jigsaw(rng, 3, REAL_SIDE)
}

/// Whether ids have four digits, tiles are not too small, and borders settle where each one goes.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|jigsaw| {
        jigsaw.tiles.iter().all(|tile| (1000..10_000).contains(&tile.id))
            && jigsaw.side >= REAL_SIDE
            && jigsaw.across >= 3
            && jigsaw.assemble().is_ok()
    })
}

fn jigsaw(rng: &mut Rng, across: usize, side: usize) -> String {
    let sheet = loop {
        if let Some(sheet) = distinct_borders(rng, across, side) {
            break sheet;
        }
    };
    loop {
        let sea = sea(rng, across * (side - 2));
        let (input, _) = cut(rng, &sheet, &sea, side);
        if side > REAL_SIDE || has_plain_monsters(&input) {
            return input;
        }
    }
}

/// Chance can make a monster that faces another way or overlaps one, which many solvers miscount.
fn has_plain_monsters(input: &str) -> bool {
    let sightings = parse(input).and_then(|jigsaw| fast::sightings(&jigsaw));
    let sightings = sightings.expect("the tiles were cut from one sheet");
    let mut marks = sightings
        .iter()
        .map(|sighting| sighting.roughness + MONSTER.len() as u64 * sighting.monsters);
    sightings.iter().filter(|sighting| sighting.monsters > 0).count() == 1 && marks.all_equal()
}

/// Sparse marks, and monsters that all face one way and don't overlap.
pub fn sea(rng: &mut Rng, side: usize) -> Grid<bool> {
    let mut sea = Grid::from_fn(side, side, |_| rng.u8(..100) < 20);
    let slots = iproduct!(0..side / (MONSTER_LENGTH + 4), 0..side / (MONSTER_HEIGHT + 1));
    for (along, down) in rng.choose_multiple(slots, side * side / CELLS_A_MONSTER) {
        let left = along * (MONSTER_LENGTH + 4) + rng.usize(..4);
        let corner = Point::new(left as i64, (down * (MONSTER_HEIGHT + 1)) as i64);
        for (x, y) in MONSTER {
            sea[corner + Point::new(x, y)] = true;
        }
    }
    sea
}

/// A sheet on which neighbouring tiles share their border. No two borders are alike, either way
/// round, and none is its own reverse. It is `None` if the corners leave too few to choose from.
fn distinct_borders(rng: &mut Rng, across: usize, side: usize) -> Option<Grid<bool>> {
    let step = side as i64 - 1;
    let width = across * (side - 1) + 1;
    let mut sheet = Grid::from_fn(width, width, |_| rng.bool());
    let mut taken = HashSet::new();
    for (line, tile, is_row) in iproduct!(0..=across as i64, 0..across as i64, [true, false]) {
        let cell = |along: i64| {
            let (x, y) = (tile * step + along, line * step);
            if is_row { Point::new(x, y) } else { Point::new(y, x) }
        };
        (0..1000).find(|_| {
            (1..step).for_each(|along| sheet[cell(along)] = rng.bool());
            let border =
                (0..=step).fold(0_u64, |border, along| border << 1 | u64::from(sheet[cell(along)]));
            let reverse = border.reverse_bits() >> (64 - side);
            border != reverse && taken.insert(border.min(reverse))
        })?;
    }
    Some(sheet)
}

/// Tiles with the borders of `sheet` around pieces of `sea`, and the product of the corners' ids.
pub fn cut(rng: &mut Rng, sheet: &Grid<bool>, sea: &Grid<bool>, side: usize) -> (String, u128) {
    let (across, inner) = (sea.width() / (side - 2), side as i64 - 2);
    let mut ids = (1000..(1000 + across * across).max(4000)).collect_vec();
    rng.shuffle(&mut ids);
    let mut tile = |(place, id): (Point, &usize)| {
        let tile = Grid::from_fn(side, side, |cell| {
            let is_inside = (1..=inner).contains(&cell.x) && (1..=inner).contains(&cell.y);
            let is_marked = if is_inside {
                sea[place * inner + cell - Point::new(1, 1)]
            } else {
                sheet[place * (inner + 1) + cell]
            };
            if is_marked { '#' } else { '.' }
        });
        format!("Tile {id}:\n{}", tile.transformed(Symmetry::ALL[rng.usize(..8)]))
    };
    let mut tiles =
        Grid::filled(across, across, ()).points().zip(&ids).map(&mut tile).collect_vec();
    rng.shuffle(&mut tiles);
    let corners =
        iproduct!([0, across - 1], [0, across - 1]).map(|(x, y)| ids[y * across + x] as u128);
    (tiles.join("\n\n"), corners.product())
}
