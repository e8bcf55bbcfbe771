//! Tiles are offsets into a map with a wall all round. The tiles to move are listed a row at a time
//! and from left to right, so a box that two others push is the last one listed, and needs no set.

use advent_algo::Budget;
use advent_grid::{Direction, Grid};
use advent_puzzle::Result;

const MOST_PUSHED: u64 = 500_000_000;

struct Warehouse {
    /// With an extra wall all round, and without the robot.
    tiles: Grid<u8>,
    robot: usize,
    /// The offset of the next tile in each direction.
    steps: [isize; 4],
    moving: Vec<usize>,
    /// The tiles that the last move pushed against.
    pushed: u64,
}

impl Warehouse {
    fn new(map: &Grid<u8>) -> Self {
        let mut tiles = map.bordered(b'#');
        let robot = tiles.cells().iter().position(|&tile| tile == b'@').unwrap_or(0);
        tiles.cells_mut()[robot] = b'.';
        let steps = tiles.offsets4();
        Self { tiles, robot, steps, moving: Vec::new(), pushed: 0 }
    }

    fn advance(&mut self, way: Direction) {
        let step = self.steps[way as usize];
        let ahead = self.robot.wrapping_add_signed(step);
        let tile = self.tiles.cells()[ahead];
        let is_free = if matches!(tile, b'.' | b'#') { tile == b'.' } else { self.push(step) };
        self.robot = if is_free { ahead } else { self.robot };
    }

    /// Pushes the boxes ahead of the robot, and says whether they moved.
    fn push(&mut self, step: isize) -> bool {
        let (tiles, moving) = (self.tiles.cells_mut(), &mut self.moving);
        let is_sideways = step.abs() == 1;
        moving.clear();
        moving.push(self.robot);
        let mut checked = 0;
        while let Some(from) = moving.get(checked) {
            let to = from.wrapping_add_signed(step);
            match tiles[to] {
                b'#' => return false,
                b'.' => {}
                tile if tile == b'O' || is_sideways => moving.push(to),
                b'[' => moving.extend([to, to + 1]),
                _ if moving.last() == Some(&to) => {}
                _ => moving.extend([to - 1, to]),
            }
            checked += 1;
            self.pushed += 1;
        }
        moving.iter().rev().for_each(|&from| tiles.swap(from, from.wrapping_add_signed(step)));
        true
    }
}

pub fn coordinate_sum_after(map: &Grid<u8>, moves: &[Direction]) -> Result<i64> {
    let mut warehouse = Warehouse::new(map);
    let mut budget = Budget::new(MOST_PUSHED).counting("tiles pushed");
    for &way in moves {
        warehouse.advance(way);
        budget.spend(std::mem::take(&mut warehouse.pushed))?;
    }
    let boxes = warehouse.tiles.find_all(|tile| matches!(tile, b'O' | b'['));
    Ok(boxes.map(|at| 100 * (at.y - 1) + at.x - 1).sum())
}
