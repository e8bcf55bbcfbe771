//! A picture's cells as pixels.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Panel, Picture};

use crate::blend::Blends;
use crate::canvas::Canvas;
use crate::extent::{Rect, each, place};
use crate::layout::{Layout, Scale};
use crate::palette::{Inks, PAGE, ink};
use crate::tile::Tile;

/// However few of a pixel's cells are marked, they get this share of it: a lone glider shows.
const LEAST_SHARE: f64 = 0.45;

/// Paints over the whole canvas, with the sheet's corner at `origin`. The layout's extent must hold
/// the picture.
pub fn paint(canvas: &mut Canvas, picture: &Picture, layout: &Layout, origin: Point, inks: &Inks) {
    canvas.pixels.fill(PAGE);
    for panel in &picture.panels {
        let area = layout.panel(panel.slot, origin);
        let visible = area.overlap(canvas.area());
        if visible.is_empty() {
            continue;
        }
        let painter = Painter { picture, panel, places: layout.extent.places(), area, visible };
        match &layout.scale {
            Scale::Tiles(tile) => painter.stamp_tiles(canvas, tile),
            Scale::Blocks(block) => painter.blend_blocks(canvas, *block, inks),
        }
    }
}

struct Painter<'a> {
    picture: &'a Picture,
    panel: &'a Panel,
    places: Rect,
    /// The panel's pixels, and those of them that are on the canvas.
    area: Rect,
    visible: Rect,
}

impl Painter<'_> {
    fn stamp_tiles(&self, canvas: &mut Canvas, tile: &Tile) {
        let (near, far) =
            (self.visible.start - self.area.start, self.visible.end - self.area.start);
        let in_view = self.places.overlap(Rect {
            start: self.places.start + each(near - tile.size, tile.pitch, i64::div_euclid),
            end: self.places.start + each(far + tile.pitch, tile.pitch, i64::div_euclid),
        });
        let background = self.picture.background;
        let is_plain = tile.is_seamless_square();
        if is_plain {
            canvas.fill(self.visible, ink(background));
        }
        let mut stamp = |place: Point, colour: Colour| {
            let corner =
                self.area.start + each(place - self.places.start, tile.pitch, |n, by| n * by);
            for (y, row) in (0..).zip(&tile.rows) {
                let start = corner + Point::new(row.start, y);
                canvas.fill(Rect::new(start, Point::new(row.end - row.start, 1)), ink(colour));
            }
        };
        if !is_plain {
            let is_cell =
                |place: &Point| self.picture.hexagons.is_none() || (place.x + place.y) % 2 == 0;
            in_view.points().filter(is_cell).for_each(|place| stamp(place, background));
        }
        self.for_each_grid_cell(in_view, &mut stamp);
        self.for_each_mark(in_view, stamp);
    }

    fn blend_blocks(&self, canvas: &mut Canvas, block: Point, inks: &Inks) {
        let corner =
            |pixel: Point| self.places.start + each(pixel - self.area.start, block, |n, by| n * by);
        let in_view = Rect { start: corner(self.visible.start), end: corner(self.visible.end) };
        let pixel = |place: Point| each(place - in_view.start, block, |n, by| n / by);
        let cells = block.x as f64 * block.y as f64 / self.picture.hexagons.map_or(1.0, |_| 2.0);
        canvas.fill(self.visible, ink(self.picture.background));

        let mut blends = Blends::new(self.visible, cells, inks);
        self.for_each_grid_cell(in_view, |place, colour| blends.add(pixel(place), colour));
        blends.lay_over(canvas, 0.0);
        self.for_each_mark(in_view, |place, colour| blends.add(pixel(place), colour));
        blends.lay_over(canvas, LEAST_SHARE);
    }

    /// Visits the grid's cells that are in view and differ from the background.
    fn for_each_grid_cell(&self, in_view: Rect, mut visit: impl FnMut(Point, Colour)) {
        let Some(grid) = &self.panel.grid else { return };
        let size = Point::new(grid.width() as i64, grid.height() as i64);
        for point in in_view.overlap(Rect::new(Point::ORIGIN, size)).points() {
            if grid[point] != self.picture.background {
                visit(point, grid[point]);
            }
        }
    }

    fn for_each_mark(&self, in_view: Rect, mut visit: impl FnMut(Point, Colour)) {
        for &(cell, colour) in &self.panel.marks {
            let place = place(self.picture.hexagons, cell);
            if in_view.contains(place) {
                visit(place, colour);
            }
        }
    }
}
