//! Breadth-first search with no branch on what a cell holds, which a maze makes unpredictable.

use advent_grid::{Grid, Point};

use crate::{Distances, Ducts, WALL};

const UNREACHED: u32 = u32::MAX;

pub fn distances(ducts: &Ducts) -> &Distances {
    ducts.flooded.get_or_init(|| between(&ducts.map, &ducts.stops))
}

fn between(map: &Grid<u8>, stops: &[Point]) -> Distances {
    // Walls pad the map. They count as reached already, so nothing enters them.
    let width = map.width() + 1;
    let mut blank = vec![0; width * (map.height() + 2)];
    for (padded, row) in blank.chunks_mut(width).skip(1).zip(map.rows()) {
        for (cell, &tile) in padded.iter_mut().zip(row) {
            *cell = if tile == WALL { 0 } else { UNREACHED };
        }
    }
    let cell = |stop: Point| (stop.y as usize + 1) * width + stop.x as usize;
    let (mut flooded, mut queue) = (Vec::new(), vec![0; blank.len()]);
    let mut distances = vec![vec![Some(0); stops.len()]; stops.len()];
    for from in 1..stops.len() {
        flooded.clone_from(&blank);
        flood(cell(stops[from]), width, &mut flooded, &mut queue);
        for to in 0..from {
            let distance = Some(flooded[cell(stops[to])]).filter(|&steps| steps != UNREACHED);
            (distances[from][to], distances[to][from]) = (distance, distance);
        }
    }
    distances
}

fn flood(start: usize, width: usize, steps: &mut [u32], queue: &mut [usize]) {
    (steps[start], queue[0]) = (0, start);
    let (mut front, mut back) = (0, 1);
    while front < back {
        let cell = queue[front];
        let further = steps[cell] + 1;
        front += 1;
        for next in [cell - width, cell - 1, cell + 1, cell + width] {
            // Every neighbour is written to the queue, but only a new one is kept.
            queue[back] = next;
            back += usize::from(steps[next] == UNREACHED);
            steps[next] = steps[next].min(further);
        }
    }
}
