//! The turns that a guard can make, and which of her legs a new obstacle cuts short.

use advent_grid::{Direction, Grid, Point};

use super::forest::Forest;
use crate::{Guard, OBSTACLE};

/// Each turn has a number: four for each obstacle, one for each side that it is met from, after
/// four for each line of the map, which stand for leaving it.
pub struct Turns {
    /// For each square and direction, the turn that the guard comes to.
    ahead: Grid<[u32; 4]>,
    forest: Forest,
    /// The legs that end at turn `n` are from `first_leg[n]` up to `first_leg[n + 1]`.
    first_leg: Vec<u32>,
    legs: Vec<Leg>,
    exits: u32,
}

/// A straight walk from one turn to the next.
#[derive(Clone, Copy, Default)]
struct Leg {
    /// The ranks of the turns from which the guard comes to walk it.
    first_rank: u32,
    ranks: u32,
    /// How far along its own direction it begins.
    start: i32,
}

/// How far a square is up, right, down and left.
fn progress(square: Point) -> [i32; 4] {
    [-square.y, square.x, square.y, -square.x].map(|along| along as i32)
}

impl Turns {
    pub fn new(map: &Grid<u8>) -> Self {
        let exits = 4 * map.width().max(map.height()) as u32;
        let obstacles: Vec<Point> = map.find_all(|&tile| tile == OBSTACLE).collect();
        let ahead = turns_ahead(map, &obstacles, exits);
        // An exit leads to itself, and so does a turn on a square where nobody can stand.
        let mut next: Vec<u32> = (0..exits).collect();
        let mut starts = vec![i32::MAX; next.len()];
        for &obstacle in &obstacles {
            for facing in Direction::ALL {
                let (square, way) = (obstacle - facing.step(), facing.turn_right() as usize);
                let is_open = map.get(square).is_some_and(|&tile| tile != OBSTACLE);
                next.push(if is_open { ahead[square][way] } else { next.len() as u32 });
                starts.push(if is_open { progress(square)[way] } else { i32::MAX });
            }
        }

        let mut first_leg = vec![0; next.len() + 1];
        for &end in &next {
            first_leg[end as usize] += 1;
        }
        for turn in 0..next.len() {
            first_leg[turn + 1] += first_leg[turn];
        }
        let (forest, mut legs) = (Forest::new(&next), vec![Leg::default(); next.len()]);
        for ((&end, start), node) in next.iter().zip(starts).zip(&forest.nodes) {
            first_leg[end as usize] -= 1;
            legs[first_leg[end as usize] as usize] =
                Leg { first_rank: node.rank, ranks: node.size, start };
        }
        Self { ahead, forest, first_leg, legs, exits }
    }

    pub fn is_trapped_by_obstacle_ahead(&self, guard: Guard) -> bool {
        let (obstacle, mut facing) = (guard.ahead(), guard.facing);
        let mut has_met = [false; 4];
        while !std::mem::replace(&mut has_met[facing as usize], true) {
            // This leg passes beside the new obstacle, so it is never cut short.
            let turn = self.ahead[obstacle - facing.step()][facing.turn_right() as usize];
            let node = self.forest.nodes[turn as usize];
            let goes_round = node.after_root >= self.exits;
            let on_next_lap = || {
                let lap = goes_round.then(|| self.forest.nodes[node.after_root as usize])?;
                self.first_meeting(lap.rank, obstacle)
            };
            let Some(way) = self.first_meeting(node.rank, obstacle).or_else(on_next_lap) else {
                return goes_round;
            };
            facing = way;
        }
        true
    }

    /// Which way the guard faces when she first runs into `obstacle`, between a turn and its root.
    fn first_meeting(&self, rank: u32, obstacle: Point) -> Option<Direction> {
        // A higher rank is further from the root, and so sooner. 0 stands for no meeting.
        let (mut soonest, progress) = (0, progress(obstacle));
        for (way, &end) in self.ahead[obstacle].iter().enumerate() {
            let end = end as usize;
            for leg in &self.legs[self.first_leg[end] as usize..self.first_leg[end + 1] as usize] {
                let meets =
                    (rank.wrapping_sub(leg.first_rank) < leg.ranks) & (leg.start < progress[way]);
                soonest = soonest.max(u32::from(meets) * ((leg.first_rank + 1) << 2 | way as u32));
            }
        }
        (soonest > 0).then(|| Direction::ALL[soonest as usize % 4])
    }
}

fn turns_ahead(map: &Grid<u8>, obstacles: &[Point], exits: u32) -> Grid<[u32; 4]> {
    let mut ahead = Grid::filled(map.width(), map.height(), [0; 4]);
    let (offsets, tiles, width) = (map.offsets4(), map.cells(), map.width());
    let (right, bottom) = (width as i64 - 1, map.height() as i64 - 1);
    let cells = ahead.cells_mut();
    // Walks backwards from the square where a turn is made.
    let mut lead_to = |turn: u32, last: Point, way: Direction| {
        let room = [bottom - last.y, last.x, last.y, right - last.x][way as usize];
        if map.contains(last) {
            let mut square = last.y as usize * width + last.x as usize;
            for _ in 0..=room {
                if tiles[square] == OBSTACLE {
                    break;
                }
                cells[square][way as usize] = turn;
                square = square.wrapping_add_signed(-offsets[way as usize]);
            }
        }
    };
    for way in Direction::ALL {
        for line in 0..exits / 4 {
            let at = i64::from(line);
            let (x, y) = [(at, 0), (right, at), (at, bottom), (0, at)][way as usize];
            lead_to(4 * line + way as u32, Point::new(x, y), way);
        }
        for (number, &obstacle) in (0..).zip(obstacles) {
            lead_to(exits + 4 * number + way as u32, obstacle - way.step(), way);
        }
    }
    ahead
}
