//! A search over a square of copies of the map.
//!
//! Distances are right exactly when each is one more than the least beside it. If the two outer
//! rings of copies repeat the ring within them, a map's side later each time, then that holds
//! wherever the pattern is carried on.

use std::collections::VecDeque;

use advent_grid::{Grid, Point};
use advent_puzzle::{Result, ensure};
use itertools::iproduct;

use crate::{Garden, Tile};

const MOST_PLOTS: usize = 25_000_000;
const UNREACHED: u32 = u32::MAX;
const ROCK: u32 = u32::MAX - 1;

struct Window {
    distances: Grid<u32>,
    size: Point,
    /// The rings of copies round the map.
    rings: i64,
    /// Whether the walk stays inside.
    holds_walk: bool,
}

impl Window {
    fn search(garden: &Garden, rings: i64, steps: u32) -> Self {
        let (size, copies) = (garden.size(), 2 * rings as usize + 1);
        let map = garden.rocks.map(|&is_rock| if is_rock { ROCK } else { UNREACHED });
        let mut distances = Grid::filled(copies * map.width(), copies * map.height(), 0);
        for (wide, row) in
            distances.cells_mut().chunks_mut(copies * map.width()).zip(map.rows().cycle())
        {
            wide.copy_from_slice(&row.repeat(copies));
        }
        let start = garden.start + size * rings;
        distances[start] = 0;
        let (mut queue, mut holds_walk) = (VecDeque::from([(start, 0)]), true);
        while let Some((at, distance)) = queue.pop_front() {
            for next in at.neighbours4() {
                match distances.get_mut(next) {
                    Some(known @ &mut UNREACHED) => {
                        *known = distance + 1;
                        queue.push_back((next, distance + 1));
                    }
                    None => holds_walk &= distance >= steps,
                    Some(_) => {}
                }
            }
        }
        Self { distances, size, rings, holds_walk }
    }

    /// The distances in the copy that lies `x` to the right of the map and `y` below.
    fn copy(&self, x: i64, y: i64) -> impl Iterator<Item = Option<u32>> {
        let (left, top) = ((x + self.rings) * self.size.x, (y + self.rings) * self.size.y);
        let row = move |y| &self.distances.row(y as usize)[left as usize..][..self.size.x as usize];
        (top..top + self.size.y)
            .flat_map(row)
            .map(|&distance| (distance < ROCK).then_some(distance))
    }

    fn repeats(&self) -> bool {
        let follows = |(x, y), (inner_x, inner_y), lag: i64| {
            self.copy(x, y)
                .eq(self.copy(inner_x, inner_y).map(|distance| Some(distance? + lag as u32)))
        };
        let outer = [self.rings - 1, self.rings, 1 - self.rings, -self.rings];
        iproduct!(outer, -self.rings..=self.rings).all(|(out, along)| {
            let inner = out - out.signum();
            follows((out, along), (inner, along), self.size.x)
                && follows((along, out), (along, inner), self.size.y)
        })
    }

    /// Copies that repeat in the same way are counted together, as one tile.
    fn tiles(&self) -> Vec<Tile> {
        let kept = if self.holds_walk { self.rings } else { self.rings - 2 };
        let kinds = [[false, false], [true, false], [false, true], [true, true]];
        let mut tiles = kinds.map(|repeats| Tile { delay: 0, ends: vec![0, 0], repeats });
        for (x, y) in iproduct!(-kept..=kept, -kept..=kept) {
            let repeats = |out: i64| usize::from(!self.holds_walk && out.abs() == kept);
            let ends = &mut tiles[repeats(x) + 2 * repeats(y)].ends;
            for distance in self.copy(x, y).flatten() {
                ends.resize(ends.len().max(distance as usize + 1), 0);
                ends[distance as usize] += 1;
            }
        }
        for Tile { ends, .. } in &mut tiles {
            (2..ends.len()).for_each(|steps| ends[steps] += ends[steps - 2]);
        }
        tiles.into()
    }
}

pub fn tiles(garden: &Garden, steps: u32) -> Result<Vec<Tile>> {
    let most_rings = ((MOST_PLOTS / garden.rocks.cells().len()).isqrt() as i64 - 1) / 2;
    let mut rings = 4;
    loop {
        let window = Window::search(garden, rings, steps);
        if window.holds_walk || window.repeats() {
            return Ok(window.tiles());
        }
        ensure!(
            rings < most_rings,
            "the distances do not repeat from copy to copy, as a clear row and column would make \
             them, and the walk leaves a window of {MOST_PLOTS} plots"
        );
        rings = most_rings.min(3 * rings);
    }
}
