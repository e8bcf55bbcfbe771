//! Reads the drawing, and finds its labels.

use advent_grid::{Bounds, Direction, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::combinator::opt;

const MOST_CELLS: usize = 1_000_000;

/// An open tile beside a label.
pub struct Gate {
    pub label: [u8; 2],
    pub place: Point,
    pub is_outer: bool,
}

/// The text as a rectangle, whether or not its lines end in spaces.
pub fn read(input: &str) -> Result<Grid<u8>> {
    let is_tile = |byte: u8| b" #.".contains(&byte) || byte.is_ascii_uppercase();
    let rows = parse_all(separated("\n", opt(run_of("a tile", is_tile))), input)?;
    let rows: Vec<_> = rows.into_iter().map(Option::unwrap_or_default).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    ensure!(width.saturating_mul(rows.len()) <= MOST_CELLS, "the maze has over {MOST_CELLS} cells");
    let mut cells = vec![b' '; width * rows.len()];
    for (y, row) in rows.iter().enumerate() {
        cells[y * width..][..row.len()].copy_from_slice(row.as_bytes());
    }
    Ok(Grid::from_cells(width, cells).ok_or("the maze is empty")?)
}

pub fn gates(map: &Grid<u8>) -> Vec<Gate> {
    let is_maze = |tile: &u8| b"#.".contains(tile);
    let ends = map.rows().zip(0..).flat_map(|(row, y)| {
        let columns = [row.iter().position(is_maze), row.iter().rposition(is_maze)];
        columns.into_iter().flatten().map(move |x| Point::new(x as i64, y))
    });
    let tiles = Bounds::around(ends);
    let letter = |at| map.get(at).copied().filter(u8::is_ascii_uppercase);
    let gate = |(near, way): (Point, Direction)| {
        let (place, far) = (near - way.step(), near + way.step());
        let mut label = [letter(near)?, letter(far)?];
        if matches!(way, Direction::Up | Direction::Left) {
            label.reverse();
        }
        let is_outer = !tiles?.contains(near);
        (map.get(place) == Some(&b'.')).then_some(Gate { label, place, is_outer })
    };
    map.find_all(u8::is_ascii_uppercase)
        .cartesian_product(Direction::ALL)
        .filter_map(gate)
        .collect()
}
