//! The room that the frames of a run need between them, which lets the view hold still.

use advent_grid::Point;
use advent_grid::hex::Orientation;
use advent_puzzle::show::Picture;
use anyhow::{Result, ensure};

/// With these limits, any position in pixels fits 64 bits at any zoom.
const FURTHEST_CELL: u64 = 1 << 40;
const FURTHEST_SLOT: u64 = 1 << 12;

/// The points from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub start: Point,
    pub end: Point,
}

impl Rect {
    pub fn new(start: Point, size: Point) -> Self {
        Self { start, end: start + size }
    }

    pub fn size(self) -> Point {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start.x >= self.end.x || self.start.y >= self.end.y
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.start.x..self.end.x).contains(&x) && (self.start.y..self.end.y).contains(&y)
    }

    pub fn overlap(self, other: Self) -> Self {
        let start = each(self.start, other.start, i64::max);
        Self { start, end: each(self.end, other.end, i64::min) }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { start, end } = self;
        (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| Point::new(x, y)))
    }
}

/// Combines two points axis by axis.
pub fn each(a: Point, b: Point, combine: impl Fn(i64, i64) -> i64) -> Point {
    Point::new(combine(a.x, b.x), combine(a.y, b.y))
}

/// The column and row in which a cell is drawn. Hexagons in line take every other one, so that
/// the lines beside them can sit halfway.
pub fn place(hexagons: Option<Orientation>, Point { x, y }: Point) -> Point {
    match hexagons {
        None => Point::new(x, y),
        Some(Orientation::Pointy) => Point::new(2 * x + y, y),
        Some(Orientation::Flat) => Point::new(x, 2 * y + x),
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub hexagons: Option<Orientation>,
    places: Option<Rect>,
    slots: Option<Rect>,
    pub longest_label: usize,
    pub longest_caption: usize,
}

const ONE: Point = Point::new(1, 1);

impl Extent {
    /// The columns and rows that every panel shows.
    pub fn places(&self) -> Rect {
        self.places.unwrap_or(Rect::new(Point::ORIGIN, ONE))
    }

    /// The columns and rows of panels.
    pub fn slots(&self) -> Rect {
        self.slots.unwrap_or(Rect::new(Point::ORIGIN, ONE))
    }

    /// Grows to hold a frame.
    pub fn include(&mut self, picture: &Picture, caption: &str) -> Result<()> {
        let is_within =
            |point: Point, limit| point.x.unsigned_abs().max(point.y.unsigned_abs()) <= limit;
        self.hexagons = picture.hexagons;
        self.longest_caption = self.longest_caption.max(caption.chars().count());
        for panel in &picture.panels {
            ensure!(
                is_within(panel.slot, FURTHEST_SLOT),
                "a slice is beyond the limit of {FURTHEST_SLOT} columns or rows from the first"
            );
            grow(&mut self.slots, Rect::new(panel.slot, ONE));
            self.longest_label = self.longest_label.max(panel.label.chars().count());
            // An endless plane keeps a rim of background, to show that the pattern ends there.
            let mut rim = match picture.hexagons {
                None => ONE,
                Some(Orientation::Pointy) => Point::new(2, 1),
                Some(Orientation::Flat) => Point::new(1, 2),
            };
            if let Some(grid) = &panel.grid {
                let size = Point::new(grid.width() as i64, grid.height() as i64);
                grow(&mut self.places, Rect::new(Point::ORIGIN, each(size, ONE, i64::max)));
                rim = Point::ORIGIN;
            }
            for &(cell, _) in &panel.marks {
                ensure!(
                    is_within(cell, FURTHEST_CELL),
                    "a cell is beyond the limit for pictures, {FURTHEST_CELL} from the origin"
                );
                let around = Rect::new(place(picture.hexagons, cell) - rim, rim * 2 + ONE);
                grow(&mut self.places, around);
            }
        }
        Ok(())
    }
}

fn grow(bounds: &mut Option<Rect>, to_hold: Rect) {
    let Rect { start, end } = bounds.unwrap_or(to_hold);
    let start = each(start, to_hold.start, i64::min);
    *bounds = Some(Rect { start, end: each(end, to_hold.end, i64::max) });
}
