//! With only two costs of move, Dijkstra's search needs no heap, just a queue for each. Turning back
//! never pays after the start, so a tile needs a score for each axis, not each direction. The best
//! routes are traced back from the end, through scores that differ by exactly one move.

use std::collections::VecDeque;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::{Result, ensure};

use crate::{Maze, NO_ROUTE, TURN};

const UNREACHED: u32 = u32::MAX;

/// The lowest score on stepping into each tile, upright and sideways. Walls and the start have 0.
type Scores = Grid<[u32; 2]>;

/// A finished search.
pub struct Survey {
    /// With an extra wall all round.
    pub tiles: Grid<u8>,
    pub scores: Scores,
    start: usize,
    end: usize,
}

fn search(tiles: &Grid<u8>, start: usize, end: usize) -> Scores {
    let mut scores = tiles.map(|&tile| [if tile == b'#' { 0 } else { UNREACHED }; 2]);
    let (steps, cells) = (scores.offsets4(), scores.cells_mut());
    cells[start] = [0; 2];
    let mut straight = VecDeque::from([(0, start, Direction::Right as usize)]);
    // Only at the start can it pay to turn twice, so it is also left facing north.
    let mut turned = VecDeque::from([(TURN, start, Direction::Up as usize)]);
    let mut best = UNREACHED;
    loop {
        let cost = |queue: &VecDeque<(u32, _, _)>| queue.front().map_or(UNREACHED, |it| it.0);
        let queue = if cost(&straight) <= cost(&turned) { &mut straight } else { &mut turned };
        let Some((score, tile, facing)) = queue.pop_front() else { return scores };
        if score >= best {
            return scores;
        }
        let mut step = |way: usize, score, queue: &mut VecDeque<_>| {
            let next = tile.wrapping_add_signed(steps[way]);
            if score < cells[next][way % 2] {
                cells[next][way % 2] = score;
                best = if next == end { best.min(score) } else { best };
                queue.push_back((score, next, way));
            }
        };
        step(facing, score + 1, &mut straight);
        step((facing + 1) % 4, score + TURN + 1, &mut turned);
        step((facing + 3) % 4, score + TURN + 1, &mut turned);
    }
}

impl Survey {
    pub fn new(maze: &Maze) -> Self {
        let tiles = maze.tiles.bordered(b'#');
        let offset = |at: Point| (at.y as usize + 1) * tiles.width() + at.x as usize + 1;
        let (start, end) = (offset(maze.start), offset(maze.end));
        Self { scores: search(&tiles, start, end), tiles, start, end }
    }

    pub fn best(&self) -> Result<u32> {
        let [upright, sideways] = self.scores.cells()[self.end];
        ensure!(upright.min(sideways) != UNREACHED, "{NO_ROUTE}");
        Ok(upright.min(sideways))
    }

    /// The tiles on the best routes, in reading order.
    pub fn seats(&self) -> Result<Vec<usize>> {
        let (best, steps) = (self.best()?, self.tiles.offsets4());
        let (scores, mut is_traced) =
            (self.scores.cells(), vec![[false; 2]; self.tiles.cells().len()]);
        let (mut seats, mut wanted) =
            (vec![self.start], vec![(self.end, 0, best), (self.end, 1, best)]);
        while let Some((tile, axis, score)) = wanted.pop() {
            if score == 0 || scores[tile][axis] != score || is_traced[tile][axis] {
                continue;
            }
            is_traced[tile][axis] = true;
            seats.push(tile);
            for before in [axis, axis + 2].map(|way| tile.wrapping_add_signed(steps[way])) {
                wanted.push((before, axis, score - 1));
                wanted.push((before, 1 - axis, score.saturating_sub(TURN + 1)));
            }
        }
        seats.sort_unstable();
        seats.dedup();
        Ok(seats)
    }
}
