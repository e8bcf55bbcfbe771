//! How one direction of a world is cut into tiles.

use super::FURTHEST;
use super::kernel::{MARGIN, SIDE};

/// One direction of a world. A finite one is cut into nearly equal parts, so that none is thinner
/// than a margin unless it is the only one.
#[derive(Clone, Copy)]
pub struct Axis {
    /// In cells, or 0 if endless.
    length: i64,
    tiles: i64,
    wraps: bool,
}

/// A tile's extent along one axis.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub length: u8,
    /// The length of the tile before this one.
    pub previous: u8,
    /// The part of the tile's frame in which cells can live.
    pub habitable: (u8, u8),
}

impl Axis {
    pub fn new(length: i64, wraps: bool) -> Self {
        Self { length, tiles: (length + SIDE as i64 - 1) / SIDE as i64, wraps }
    }

    /// The most generations for which a tile's direct neighbours supply enough margin.
    pub fn longest_burst(self) -> usize {
        if self.wraps && self.length > 0 { MARGIN.min(self.length as usize) } else { MARGIN }
    }

    /// The tile that holds a coordinate, if the world does.
    pub fn tile_of(self, cell: i64) -> Option<i64> {
        if self.length == 0 {
            (-FURTHEST..=FURTHEST).contains(&cell).then(|| cell.div_euclid(SIDE as i64))
        } else {
            (0..self.length).contains(&cell).then(|| ((cell + 1) * self.tiles - 1) / self.length)
        }
    }

    /// The coordinate of a tile's first cell.
    pub fn start(self, tile: i64) -> i64 {
        if self.length == 0 { tile * SIDE as i64 } else { tile * self.length / self.tiles }
    }

    /// The tile that is `step` along from `tile`, unless a wall is in the way.
    pub fn beside(self, tile: i64, step: i64) -> Option<i64> {
        match tile + step {
            other if self.length == 0 || (0..self.tiles).contains(&other) => Some(other),
            other => self.wraps.then(|| other.rem_euclid(self.tiles)),
        }
    }

    pub fn span(self, tile: i64) -> Span {
        let length_of = |tile| (self.start(tile + 1) - self.start(tile)) as u8;
        let (length, margin) = (length_of(tile), MARGIN as u8);
        let (before, after) = (self.beside(tile, -1), self.beside(tile, 1));
        let habitable = (before.map_or(margin, |_| 0), after.map_or(margin + length, |_| 64));
        Span { length, previous: before.map_or(0, length_of), habitable }
    }
}
