//! Where panels and cells fall on a sheet of pixels, at some zoom.

use advent_grid::Point;
use advent_grid::hex::Orientation;

use crate::extent::{Extent, Rect, each};
use crate::tile::Tile;

const WIDEST_TILE: i64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is this many pixels wide, at least 2.
    In(i64),
    /// A pixel is this many cells wide.
    Out(i64),
}

impl Zoom {
    /// About twice as close.
    pub fn closer(self) -> Self {
        self.closer_up_to(WIDEST_TILE)
    }

    /// The same, for a screen whose tiles may be `widest` pixels wide.
    pub fn closer_up_to(self, widest: i64) -> Self {
        match self {
            Self::In(pixels) => Self::In(widest.min(2 * pixels)),
            Self::Out(1) => Self::In(2),
            Self::Out(cells) => Self::Out(cells / 2),
        }
    }

    /// About twice as far.
    pub fn further(self) -> Self {
        match self {
            Self::In(..4) => Self::Out(1),
            Self::In(pixels) => Self::In(pixels / 2),
            Self::Out(cells) => Self::Out(2 * cells),
        }
    }
}

pub enum Scale {
    Tiles(Tile),
    /// The columns and rows that share a pixel.
    Blocks(Point),
}

pub struct Layout {
    pub extent: Extent,
    pub zoom: Zoom,
    pub scale: Scale,
    pub panel_size: Point,
    /// The room above each panel for its label, or 0 if labels do not fit.
    pub label_height: i64,
    gap: i64,
}

impl Layout {
    /// `letter` is the room that one character of a label takes.
    pub fn new(extent: Extent, zoom: Zoom, letter: Point) -> Self {
        let one = Point::new(1, 1);
        let last = extent.places().size() - one;
        let (scale, panel_size, gap) = match (zoom, extent.hexagons) {
            (Zoom::In(pixels), hexagons) => {
                let tile = Tile::new(hexagons, pixels - hexagons.map_or(0, |_| pixels % 2));
                let size = each(last, tile.pitch, |count, pitch| count * pitch) + tile.size;
                (Scale::Tiles(tile), size, pixels)
            }
            (Zoom::Out(1), None) => (Scale::Tiles(Tile::new(None, 1)), last + one, 1),
            (Zoom::Out(cells), hexagons) => {
                let block = match hexagons {
                    None => one,
                    Some(Orientation::Pointy) => Point::new(2, 1),
                    Some(Orientation::Flat) => Point::new(1, 2),
                } * cells;
                (Scale::Blocks(block), each(last, block, i64::div_euclid) + one, 1)
            }
        };
        let labels_fit = (1..=panel_size.x).contains(&(extent.longest_label as i64 * letter.x));
        let label_height = if labels_fit { letter.y } else { 0 };
        Self { extent, zoom, scale, panel_size, label_height, gap }
    }

    /// The closest zoom at which the sheet fits `room`, or failing that a pixel a panel.
    pub fn fit(extent: Extent, room: Point, letter: Point) -> Self {
        Self::fit_up_to(WIDEST_TILE, extent, room, letter)
    }

    /// The same, for a screen whose tiles may be `widest` pixels wide.
    pub fn fit_up_to(widest: i64, extent: Extent, room: Point, letter: Point) -> Self {
        // Shaping a tile is slow, so skip those that cannot fit: a place takes about half a tile.
        let places = each(room, extent.places().size(), i64::div_euclid);
        let mut zoom = Zoom::In(widest.min(2 * places.x.min(places.y).max(0) + 3));
        loop {
            let layout = Self::new(extent, zoom, letter);
            if layout.fits(room) || layout.panel_size == Point::new(1, 1) {
                return layout;
            }
            zoom = match zoom {
                Zoom::In(2) => Zoom::Out(1),
                Zoom::In(pixels) => Zoom::In(pixels - 1),
                Zoom::Out(cells) => Zoom::Out(cells + 1 + cells / 32),
            };
        }
    }

    pub fn fits(&self, room: Point) -> bool {
        self.sheet_size().x <= room.x && self.sheet_size().y <= room.y
    }

    pub fn sheet_size(&self) -> Point {
        self.corner(self.extent.slots().end - Point::new(1, 1)) + self.panel_size
    }

    /// The pixels of the panel in a slot, on a canvas that has the sheet's corner at `origin`.
    pub fn panel(&self, slot: Point, origin: Point) -> Rect {
        Rect::new(origin + self.corner(slot), self.panel_size)
    }

    fn corner(&self, slot: Point) -> Point {
        let label = Point::new(0, self.label_height);
        let pitch = self.panel_size + label + Point::new(self.gap, self.gap);
        each(slot - self.extent.slots().start, pitch, |count, pitch| count * pitch) + label
    }
}
