//! The guard's walk in straight legs, from one obstacle to the next.

use advent_grid::{Direction, Grid, Point};

use crate::{Guard, OBSTACLE};

/// Stands for the leg after one that leaves the map.
const GONE: u32 = u32::MAX;

/// A straight walk, and the number of the one that follows it.
#[derive(Clone, Copy)]
struct Leg {
    /// The top left square that it covers, and how much further it reaches on each axis.
    corner: [u16; 2],
    reach: [u16; 2],
    facing: Direction,
    next: u32,
    /// The last trial that came this way.
    trial: u32,
}

impl Leg {
    fn covers(&self, square: [u16; 2]) -> bool {
        let is_within =
            |axis: usize| square[axis].wrapping_sub(self.corner[axis]) <= self.reach[axis];
        is_within(0) & is_within(1)
    }
}

pub struct Legs {
    /// For each square and direction, how many steps can be taken.
    clear: Grid<[u16; 4]>,
    /// Each obstacle's number, at its square.
    obstacles: Grid<u32>,
    /// Four for each obstacle: those that begin by running into it from each side.
    after_turns: Vec<Leg>,
    trial: u32,
    pub leaps: usize,
}

impl Legs {
    pub fn new(map: &Grid<u8>) -> Self {
        let (clear, obstacles) = (clear_steps(map), map.map(|_| 0));
        let mut legs = Self { clear, obstacles, after_turns: Vec::new(), trial: 0, leaps: 0 };
        let places: Vec<Point> = map.find_all(|&tile| tile == OBSTACLE).collect();
        for (number, &place) in (0..).zip(&places) {
            legs.obstacles[place] = number;
        }
        let turns = places.iter().flat_map(|&place| Direction::ALL.map(|facing| (place, facing)));
        legs.after_turns = turns.map(|(place, facing)| legs.turning_at(place, facing)).collect();
        legs
    }

    /// The leg of a guard who has run into `obstacle`. From off the map, it leads nowhere.
    fn turning_at(&self, obstacle: Point, facing: Direction) -> Leg {
        let (from, facing) = (obstacle - facing.step(), facing.turn_right());
        let steps = self.clear.get(from).map_or(0, |clear| clear[facing as usize]);
        let to = from + facing.step() * i64::from(steps);
        let next =
            self.obstacles.get(to + facing).map_or(GONE, |number| 4 * number + facing as u32);
        let corner = [from.x.min(to.x) as u16, from.y.min(to.y) as u16];
        let reach = [from.x.abs_diff(to.x) as u16, from.y.abs_diff(to.y) as u16];
        Leg { corner, reach, facing, next, trial: 0 }
    }

    pub fn is_trapped_by_obstacle_ahead(&mut self, guard: Guard) -> bool {
        self.trial += 1;
        let (obstacle, trial, mut facing) = (guard.ahead(), self.trial, guard.facing);
        let square = [obstacle.x as u16, obstacle.y as u16];
        let mut has_met = [false; 4];
        while !std::mem::replace(&mut has_met[facing as usize], true) {
            // This leg passes beside the new obstacle, so it is never cut short.
            let mut next = self.turning_at(obstacle, facing).next;
            facing = loop {
                let Some(leg) = self.after_turns.get_mut(next as usize) else { return false };
                if std::mem::replace(&mut leg.trial, trial) == trial {
                    return true;
                }
                if leg.covers(square) {
                    break leg.facing;
                }
                next = leg.next;
                self.leaps += 1;
            };
        }
        true
    }
}

fn clear_steps(map: &Grid<u8>) -> Grid<[u16; 4]> {
    let (width, tiles) = (map.width(), map.cells());
    let mut clear = map.map(|_| [0_u16; 4]);
    let cells = clear.cells_mut();
    let mut extend = |square: usize, ahead: usize, facing: Direction| {
        let steps = cells[ahead][facing as usize] + 1;
        cells[square][facing as usize] = if tiles[ahead] == OBSTACLE { 0 } else { steps };
    };
    for square in width..tiles.len() {
        let mirrored = tiles.len() - 1 - square;
        extend(square, square - width, Direction::Up);
        extend(mirrored, mirrored + width, Direction::Down);
    }
    for row in (0..tiles.len()).step_by(width) {
        for x in 1..width {
            extend(row + x, row + x - 1, Direction::Left);
            extend(row + width - 1 - x, row + width - x, Direction::Right);
        }
    }
    clear
}
