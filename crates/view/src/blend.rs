//! Pixels that several cells share.

use advent_grid::Point;
use advent_puzzle::show::Colour;

use crate::canvas::Canvas;
use crate::extent::Rect;
use crate::palette::{Inks, ink, mix};

/// The colours gathered so far for each pixel of a part of the canvas.
pub struct Blends<'a> {
    area: Rect,
    cells_per_pixel: f64,
    inks: &'a Inks,
    /// Red, green and blue added up, and then the number of cells.
    sums: Vec<[f32; 4]>,
    /// The pixels that have any, so that a sparse picture costs only its cells.
    touched: Vec<Point>,
}

impl<'a> Blends<'a> {
    pub fn new(area: Rect, cells_per_pixel: f64, inks: &'a Inks) -> Self {
        let sums = vec![[0.0; 4]; (area.size().x * area.size().y) as usize];
        Self { area, cells_per_pixel, inks, sums, touched: Vec::new() }
    }

    /// Adds a cell to a pixel, which is counted from the area's corner.
    #[inline]
    pub fn add(&mut self, pixel: Point, colour: Colour) {
        let sums = &mut self.sums[(pixel.y * self.area.size().x + pixel.x) as usize];
        if sums[3] == 0.0 {
            self.touched.push(pixel);
        }
        let [red, green, blue] = self.inks.rgb(ink(colour));
        for (sum, more) in sums.iter_mut().zip([red, green, blue, 1]) {
            *sum += f32::from(more);
        }
    }

    /// Mixes the gathered colours into the canvas, each by the share of its pixel that it covers
    /// but at least by `least_share`, and starts afresh.
    pub fn lay_over(&mut self, canvas: &mut Canvas, least_share: f64) {
        for pixel in self.touched.drain(..) {
            let sums = &mut self.sums[(pixel.y * self.area.size().x + pixel.x) as usize];
            let [red, green, blue, count] = std::mem::take(sums);
            let mean = [red, green, blue].map(|sum| (sum / count) as u8);
            let share = (f64::from(count) / self.cells_per_pixel).clamp(least_share, 1.0);
            let Point { x, y } = self.area.start + pixel;
            let under = &mut canvas.pixels[(y * canvas.size.x + x) as usize];
            *under = self.inks.nearest(mix(self.inks.rgb(*under), mean, share));
        }
    }
}
