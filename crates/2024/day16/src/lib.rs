//! # [Reindeer Maze](https://adventofcode.com/2024/day/16)
//!
//! A step through a maze scores 1 and a turn 1,000. Find the lowest score from start to end, and
//! count the tiles on any route that has it.
//!
//! **With only two costs of move, Dijkstra's search needs no heap, just a queue for each.** Turning
//! back never pays after the start, so a tile needs a score for each axis, not each direction. The
//! best routes are traced back from the end, through scores that differ by exactly one move.
//!
//! Techniques: Dijkstra.
//!
//! Limits: any rectangle of up to 4,000,000 tiles, whose edges are walls whether drawn or not.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::VecDeque;

use advent_grid::{Direction, Grid};
use advent_puzzle::prelude::*;

/// With no more than this, a score fits 32 bits.
const MOST_TILES: usize = 4_000_000;
const TURN: u32 = 1000;
const UNREACHED: u32 = u32::MAX;

/// The tiles, with an extra wall all round.
pub struct Maze {
    tiles: Grid<u8>,
    start: usize,
    end: usize,
    scores: OnceCell<Scores>,
}

/// The lowest score on stepping into each tile, upright and sideways. Walls and the start have 0.
type Scores = Grid<[u32; 2]>;

impl Maze {
    fn search(&self) -> Scores {
        let mut scores = self.tiles.map(|&tile| [if tile == b'#' { 0 } else { UNREACHED }; 2]);
        let (steps, cells) = (scores.offsets4(), scores.cells_mut());
        cells[self.start] = [0; 2];
        let mut straight = VecDeque::from([(0, self.start, Direction::Right as usize)]);
        // Only at the start can it pay to turn twice, so it is also left facing north.
        let mut turned = VecDeque::from([(TURN, self.start, Direction::Up as usize)]);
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
                    best = if next == self.end { best.min(score) } else { best };
                    queue.push_back((score, next, way));
                }
            };
            step(facing, score + 1, &mut straight);
            step((facing + 1) % 4, score + TURN + 1, &mut turned);
            step((facing + 3) % 4, score + TURN + 1, &mut turned);
        }
    }

    fn scores(&self) -> &Scores {
        self.scores.get_or_init(|| self.search())
    }

    /// The tiles on the best routes, in reading order.
    fn seats(&self) -> Result<Vec<usize>> {
        let (best, steps) = (part1(self)?, self.tiles.offsets4());
        let (scores, mut is_traced) =
            (self.scores().cells(), vec![[false; 2]; self.tiles.cells().len()]);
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

/// Reads a maze with an `S` and an `E`.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Maze> {
    let map = parse_all(byte_grid("`.`, `#`, `S` or `E`", b".#SE"), input)?;
    ensure!(map.cells().len() <= MOST_TILES, "the maze has more than {MOST_TILES} tiles");
    let tiles = map.bordered(b'#');
    let offset = |symbol| {
        only_cell(&map, symbol).map(|at| (at.y as usize + 1) * tiles.width() + at.x as usize + 1)
    };
    Ok(Maze { start: offset(b'S')?, end: offset(b'E')?, tiles, scores: OnceCell::new() })
}

/// The lowest score.
#[aoc(day16, part1)]
pub fn part1(maze: &Maze) -> Result<u32> {
    let [upright, sideways] = maze.scores().cells()[maze.end];
    ensure!(upright.min(sideways) != UNREACHED, "there is no route from `S` to `E`");
    Ok(upright.min(sideways))
}

/// How many tiles are on a best route.
#[aoc(day16, part2)]
pub fn part2(maze: &Maze) -> Result<usize> {
    Ok(maze.seats()?.len())
}

day!(2024, 16, "Reindeer Maze", show: show::frames);
