//! # [Jurassic Jigsaw](https://adventofcode.com/2020/day/20)
//!
//! Turn and flip square tiles until their borders match, then look for sea monsters in the picture.
//!
//! **A border matches only its true neighbour, so start from a corner, and only one tile fits each
//! next place.**
//!
//! Techniques: grids, hashing, backtracking, bit sets, vector code.
//!
//! Limits: any square of square tiles 3 to 64 cells wide, fitted in up to 30 million steps and 64
//! ways. The ways must agree on the corners. Part 2 takes the view with the most monsters, and
//! needs at least one. The plain solver and the picture take up to 2,500 tiles, and refuse borders
//! that leave a choice.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const SIDES: RangeInclusive<usize> = 3..=64;
/// The plain solver looks through all the loose tiles for each place.
const MOST_TILES: usize = 2500;
const MONSTER_LENGTH: usize = 20;
const MONSTER_HEIGHT: usize = 3;
/// The monster's cells, as `(x, y)`.
#[rustfmt::skip]
const MONSTER: [(i64, i64); 15] = [
    (0, 1), (1, 2), (4, 2), (5, 1), (6, 1), (7, 2), (10, 2), (11, 1), (12, 1), (13, 2), (16, 2),
    (17, 1), (18, 0), (18, 1), (19, 1),
];

/// Square tiles of one size, as many as make a square.
pub struct Jigsaw {
    tiles: Vec<Tile>,
    /// The tiles along one side of the picture.
    across: usize,
    /// The cells along one side of a tile.
    side: usize,
}

struct Tile {
    id: u32,
    cells: Grid<bool>,
}

/// A tile that lies one of its eight ways. Each border is read rightwards or downwards, in binary.
struct View {
    tile: Tile,
    top: u64,
    bottom: u64,
    left: u64,
    right: u64,
}

/// What shows when the picture is held one way.
struct Sighting {
    monsters: u64,
    roughness: u64,
}

fn binary<'a>(cells: impl IntoIterator<Item = &'a bool>) -> u64 {
    cells.into_iter().fold(0, |number, &cell| 2 * number + u64::from(cell))
}

impl Tile {
    fn views(&self) -> impl Iterator<Item = View> {
        let last = self.cells.width() - 1;
        self.cells.symmetries().map(move |cells| View {
            top: binary(cells.row(0)),
            bottom: binary(cells.row(last)),
            left: binary(cells.column(0)),
            right: binary(cells.column(last)),
            tile: Self { id: self.id, cells },
        })
    }
}

impl Jigsaw {
    /// Lays the tiles from the top left, and gives them in reading order.
    fn assemble(&self) -> Result<Vec<View>> {
        ensure!(self.tiles.len() <= MOST_TILES, "the plain solver takes up to {MOST_TILES} tiles");
        let mut loose = self.tiles.iter().flat_map(Tile::views).collect_vec();
        // Each border of a tile, read either way, is the top of one of its views.
        let owners =
            loose.iter().map(|view| (view.top, view.tile.id)).unique().counts_by(|it| it.0);
        let meets = |border: u64, neighbour: Option<u64>| match neighbour {
            Some(other) => border == other,
            None => owners[&border] == 1,
        };

        let mut laid: Vec<View> = Vec::new();
        for place in 0..self.tiles.len() {
            let above = (place >= self.across).then(|| laid[place - self.across].bottom);
            let before = (place % self.across > 0).then(|| laid[place - 1].right);
            let fits = |view: &View| meets(view.top, above) && meets(view.left, before);
            let fitting = loose.iter().positions(fits).collect_vec();
            // Any corner will do first: the choice only turns or flips the whole picture.
            ensure!(
                fitting.len() == 1 || (place == 0 && !fitting.is_empty()),
                "the borders do not settle how the tiles fit together"
            );
            let view = loose.swap_remove(fitting[0]);
            loose.retain(|other| other.tile.id != view.tile.id);
            laid.push(view);
        }
        Ok(laid)
    }

    /// The places of the corners, in reading order.
    fn corners(&self) -> [usize; 4] {
        [0, self.across - 1, self.tiles.len() - self.across, self.tiles.len() - 1]
    }

    /// The tiles as they lie, without their borders.
    fn join(&self, laid: &[View]) -> Grid<bool> {
        let inner = self.side - 2;
        Grid::from_fn(self.across * inner, self.across * inner, |at| {
            let (x, y) = (at.x as usize, at.y as usize);
            let view = &laid[y / inner * self.across + x / inner];
            view.tile.cells.row(y % inner + 1)[x % inner + 1]
        })
    }
}

/// The cells of each monster that faces the usual way.
fn monsters(sea: &Grid<bool>) -> impl Iterator<Item = [Point; MONSTER.len()]> {
    let shapes = sea.points().map(|corner| MONSTER.map(|(x, y)| corner + Point::new(x, y)));
    shapes.filter(|cells| cells.iter().all(|&cell| sea.get(cell) == Some(&true)))
}

fn look_at(sea: &Grid<bool>) -> Sighting {
    let found = monsters(sea).collect_vec();
    // Monsters may overlap, so their cells are collected and not just counted.
    let covered: HashSet<_> = found.iter().flatten().collect();
    let roughness = sea.find_all(|&is_marked| is_marked).count() - covered.len();
    Sighting { monsters: found.len() as u64, roughness: roughness as u64 }
}

/// The right way to hold the picture is the one with the most monsters.
fn roughness(sightings: impl Iterator<Item = Sighting>) -> Result<u64> {
    let best = sightings.filter(|it| it.monsters > 0).max_set_by_key(|it| it.monsters);
    ensure!(!best.is_empty(), "the picture has no sea monster, however it is turned");
    let agreed = best.iter().map(|sighting| sighting.roughness).all_equal_value();
    agreed.map_err(|_| Error::new("several views have the most monsters, and differ in roughness"))
}

/// Reads the tiles, with blank lines between them.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Jigsaw> {
    let tile = (literal("Tile "), number, literal(":"), newline, bool_grid);
    let tiles = parse_all(paragraphs(tile.map(|(_, id, _, (), cells)| Tile { id, cells })), input)?;
    let (side, across) = (tiles[0].cells.width(), tiles.len().isqrt());
    ensure!(
        SIDES.contains(&side),
        "a tile must be {} to {} cells wide",
        SIDES.start(),
        SIDES.end()
    );
    let mut ids = HashSet::new();
    for (index, Tile { id, cells }) in tiles.iter().enumerate() {
        let fault = |message: String| Err(Error::new(message).at(index * (side + 2) + 1, 1));
        if (cells.width(), cells.height()) != (side, side) {
            return fault(format!("tile {id} is not {side} cells wide and high"));
        }
        if !ids.insert(*id) {
            return fault(format!("there is already a tile {id}"));
        }
    }
    ensure!(across * across == tiles.len(), "{} tiles do not make a square", tiles.len());
    Ok(Jigsaw { tiles, across, side })
}

/// The product of the ids of the tiles in the four corners.
#[aoc(day20, part1, plain)]
pub fn part1_plain(jigsaw: &Jigsaw) -> Result<u128> {
    let laid = jigsaw.assemble()?;
    Ok(jigsaw.corners().iter().map(|&place| u128::from(laid[place].tile.id)).product())
}

/// How many marked cells of the picture are no part of a sea monster.
#[aoc(day20, part2, plain)]
pub fn part2_plain(jigsaw: &Jigsaw) -> Result<u64> {
    let picture = jigsaw.join(&jigsaw.assemble()?);
    roughness(picture.symmetries().map(|sea| look_at(&sea)))
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(jigsaw: &Jigsaw) -> Result<u128> {
    fast::corner_product(jigsaw)
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(jigsaw: &Jigsaw) -> Result<u64> {
    roughness(fast::sightings(jigsaw)?.into_iter())
}

day!(
    2020, 20, "Jurassic Jigsaw",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
