//! With only two costs of move, Dijkstra's search needs no heap, just a queue for each. Turning back
//! never pays after the start, so a tile needs a score for each axis, not each direction. The best
//! routes are traced back from the end, through scores that differ by exactly one move.

use std::hint::select_unpredictable;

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

/// A score, a tile and a heading, from the high bits down, so that the lowest score sorts first.
type State = u64;

const NO_STATE: State = State::MAX;

fn state(score: u32, tile: usize, facing: usize) -> State {
    u64::from(score) << 32 | (tile << 2 | facing) as u64
}

/// A queue that is used without branching, as nothing predicts where a maze has walls.
struct Queue {
    states: Vec<State>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// Leaves room for two more.
    #[inline(always)]
    fn reserve(&mut self) {
        if self.tail + 2 > self.states.len() {
            self.states.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
            self.states.resize(2 * self.tail + 512, NO_STATE);
        }
    }

    #[inline(always)]
    fn front(&self) -> State {
        select_unpredictable(self.head < self.tail, self.states[self.head], NO_STATE)
    }

    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, state: State) {
        self.states[self.tail] = state;
        self.tail += usize::from(is_wanted);
    }
}

fn search(tiles: &Grid<u8>, start: usize, end: usize) -> Scores {
    let mut scores = tiles.map(|&tile| [if tile == b'#' { 0 } else { UNREACHED }; 2]);
    let (steps, cells) = (scores.offsets4(), scores.cells_mut());
    cells[start] = [0; 2];
    let only = |state| Queue { states: vec![state], head: 0, tail: 1 };
    let mut straight = only(state(0, start, Direction::Right as usize));
    // Only at the start can it pay to turn twice, so it is also left facing north.
    let mut turned = only(state(TURN, start, Direction::Up as usize));
    loop {
        straight.reserve();
        turned.reserve();
        let is_straight = straight.front() < turned.front();
        let now = select_unpredictable(is_straight, straight.front(), turned.front());
        let (score, tile, facing) = ((now >> 32) as u32, now as u32 as usize / 4, now as usize % 4);
        if now == NO_STATE || tile == end {
            return scores;
        }
        straight.head += usize::from(is_straight);
        turned.head += usize::from(!is_straight);
        let mut step = |way: usize, score: u32, queue: &mut Queue| {
            let next = tile.wrapping_add_signed(steps[way]);
            let lowest = &mut cells[next][way % 2];
            queue.push_if(score < *lowest, state(score, next, way));
            *lowest = score.min(*lowest);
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
