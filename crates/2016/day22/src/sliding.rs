//! The grid as a sliding puzzle: the checks that make it one, and its search.

use advent_algo::search::a_star;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

use crate::Node;

/// The moves that take the data a column or a row further: four round it, and one through it.
const MOVES_A_STEP: u64 = 5;

pub struct Board {
    is_open: Grid<bool>,
    hole: Point,
}

fn name(Point { x, y }: Point) -> String {
    format!("node-x{x}-y{y}")
}

fn rectangle(nodes: &[Node]) -> Result<Grid<Option<&Node>>> {
    let side = |along: fn(&Node) -> i64| nodes.iter().map(along).fold(0, i64::max) + 1;
    let (width, height) = (side(|node| node.place.x), side(|node| node.place.y));
    let count = nodes.len();
    ensure!(
        width.checked_mul(height) == Some(count as i64),
        "{count} nodes do not make a grid of {width} by {height}"
    );
    let mut grid = Grid::filled(width as usize, height as usize, None);
    for node in nodes {
        ensure!(grid[node.place].replace(node).is_none(), "{} is listed twice", name(node.place));
    }
    Ok(grid)
}

impl Board {
    pub fn new(nodes: &[Node]) -> Result<Self> {
        let grid = rectangle(nodes)?;
        let Ok(empty) = nodes.iter().filter(|node| node.used == 0).exactly_one() else {
            bail!("the search needs exactly one empty node");
        };
        let is_open = |node: &Node| node.used <= empty.size();
        let open = || nodes.iter().filter(|node| is_open(node));
        let loads = || open().map(|node| node.used).filter(|&used| used > 0);
        let lightest: Vec<_> = loads().k_smallest(2).map(u64::from).collect();
        let two_loads = if let [one, other] = lightest[..] { one + other } else { u64::MAX };
        let (heaviest, roomiest) = (loads().max(), open().map(Node::size).max());
        for node in nodes {
            let fault = match is_open(node) {
                true if Some(node.size()) < heaviest => "is too small for some loads that move",
                true if u64::from(node.size()) >= two_loads => "could hold two loads",
                false if Some(node.used) <= roomiest => "has a load that fits only some nodes",
                false if loads().next().is_some() && u64::from(node.free) >= lightest[0] => {
                    "could hold two loads"
                }
                _ => continue,
            };
            bail!("{} {fault}, so the grid is no sliding puzzle", name(node.place));
        }
        let walls = nodes.iter().filter(|node| !is_open(node));
        if let Some(least) = walls.clone().map(|wall| wall.used).min() {
            let is_fixed = walls.clone().all(|wall| wall.free < least);
            ensure!(is_fixed, "the fullest nodes could share, so the grid is no sliding puzzle");
        }
        Ok(Self { is_open: grid.map(|node| node.is_some_and(is_open)), hole: empty.place })
    }

    pub fn fewest_moves(&self) -> Result<u64> {
        let data = Point::new(self.is_open.width() as i64 - 1, 0);
        ensure!(data != self.hole || data == Point::ORIGIN, "the top right node has no data");
        let moves = |&(data, hole): &(Point, Point)| {
            let open =
                hole.neighbours4().into_iter().filter(|&to| self.is_open.get(to) == Some(&true));
            open.map(move |to| ((if to == data { hole } else { data }, to), 1))
        };
        let at_least = |&(data, hole): &(Point, Point)| match data.chebyshev(Point::ORIGIN) {
            0 => 0,
            steps => data.manhattan(hole) + MOVES_A_STEP * (steps - 1),
        };
        let route = a_star((data, self.hole), moves, at_least, |&(data, _)| data == Point::ORIGIN)?;
        Ok(route.ok_or("no moves bring the data to the top left node")?.cost)
    }
}
