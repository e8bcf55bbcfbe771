//! The rules as the puzzle tells them, one octopus at a time.

use advent_grid::{Grid, Point};

/// The number of flashes in each step, without end.
pub fn flashes_by_step(start: &Grid<u8>) -> impl Iterator<Item = usize> {
    let mut energies = start.clone();
    std::iter::repeat_with(move || step(&mut energies))
}

fn step(energies: &mut Grid<u8>) -> usize {
    let mut to_charge: Vec<Point> = energies.points().collect();
    let mut flashed = Vec::new();
    while let Some(point) = to_charge.pop() {
        let Some(energy) = energies.get_mut(point) else { continue };
        *energy += 1;
        if *energy == 10 {
            flashed.push(point);
            to_charge.extend(point.neighbours8());
        }
    }
    for &point in &flashed {
        energies[point] = 0;
    }
    flashed.len()
}
