//! A cascade of any size, at a cost per step that is proportional to its cells.

use advent_grid::{Grid, Point};

use super::{Engine, FLASH};

/// What a cell of the border holds, so far past [`FLASH`] that it never flashes.
const BORDER: u8 = 100;

#[derive(Clone)]
pub struct General {
    /// The length of a row, with the one border cell that parts it from the next.
    stride: usize,
    cells: Vec<u8>,
    /// The cells that flashed in the last step, in order.
    flashed: Vec<usize>,
}

impl General {
    pub fn new(energies: &Grid<u8>) -> Self {
        let stride = energies.width() + 1;
        let mut cells = vec![BORDER; stride * (energies.height() + 2) + 1];
        for (padded, row) in cells[stride + 1..].chunks_mut(stride).zip(energies.rows()) {
            padded[..row.len()].copy_from_slice(row);
        }
        Self { stride, cells, flashed: Vec::new() }
    }

    pub fn waves(mut self) -> Vec<Vec<Point>> {
        let (stride, mut waves) = (self.stride, Vec::new());
        let point =
            |index: &usize| Point::new((index % stride) as i64 - 1, (index / stride) as i64 - 1);
        self.step_in_waves(|wave| waves.push(wave.iter().map(point).collect()));
        waves
    }

    fn step_in_waves(&mut self, mut on_wave: impl FnMut(&[usize])) {
        let Self { stride, cells, flashed } = self;
        flashed.clear();
        for (index, energy) in cells.iter_mut().enumerate() {
            *energy = if *energy < BORDER { *energy + 1 } else { BORDER };
            if *energy == FLASH {
                flashed.push(index);
            }
        }
        let mut wave = 0..flashed.len();
        while !wave.is_empty() {
            on_wave(&flashed[wave.clone()]);
            for position in wave.clone() {
                let centre = flashed[position];
                for first in [centre - *stride - 1, centre - 1, centre + *stride - 1] {
                    for (index, energy) in (first..).zip(&mut cells[first..first + 3]) {
                        *energy += 1;
                        if *energy == FLASH {
                            flashed.push(index);
                        }
                    }
                }
            }
            wave = wave.end..flashed.len();
        }
        for &index in &*flashed {
            cells[index] = 0;
        }
    }
}

impl Engine for General {
    fn step(&mut self) -> u64 {
        self.step_in_waves(|_| ());
        self.flashed.len() as u64
    }

    fn has_same_energies(&self, other: &Self) -> bool {
        self.cells.iter().zip(&other.cells).all(|(&ours, &theirs)| ours == theirs || ours >= BORDER)
    }

    fn write_to(&self, energies: &mut Grid<u8>) {
        let width = energies.width().max(1);
        let padded_rows = self.cells[self.stride + 1..].chunks(self.stride);
        for (row, padded) in energies.cells_mut().chunks_mut(width).zip(padded_rows) {
            row.copy_from_slice(&padded[..width]);
        }
    }
}
