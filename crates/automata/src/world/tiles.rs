//! The tiles that exist, how they are linked, and which are awake.

use std::mem;

use advent_grid::Point;
use rustc_hash::FxHashMap;

use super::WorldError;
use super::axis::{Axis, Span};
use super::kernel::{Frame, MARGIN, Reach, SIDE};
use crate::Topology;

pub const MOST_TILES: usize = 1 << 18;

/// The index of a tile that stays empty, and stands in for every one that does not exist.
const VOID: u32 = 0;

/// The place of a tile itself among its links.
const CENTRE: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// The three by three tiles around and including this one, in reading order.
    pub links: [u32; 9],
    pub across: Span,
    pub down: Span,
    /// Counted in tiles.
    place: Point,
    is_awake: bool,
}

/// A tile that does not exist behaves as one that is empty and asleep.
#[derive(Clone)]
pub struct Tiles {
    across: Axis,
    down: Axis,
    slots: Vec<Tile>,
    /// The cells of each tile, with blank margins.
    frames: Vec<Frame>,
    by_place: FxHashMap<Point, u32>,
    unused: Vec<u32>,
    awake: Vec<u32>,
    were_awake: Vec<u32>,
    /// The first cell and the index of the tile that was last painted, which is likely to be next.
    painting: (Point, u32),
}

impl Tiles {
    pub fn new(topology: Topology) -> Self {
        let wraps = matches!(topology, Topology::Torus { .. });
        Self {
            across: Axis::new(topology.size().x, wraps),
            down: Axis::new(topology.size().y, wraps),
            slots: vec![Tile::default()],
            frames: vec![Frame::EMPTY],
            by_place: FxHashMap::default(),
            unused: Vec::new(),
            awake: Vec::new(),
            were_awake: Vec::new(),
            painting: (Point::ORIGIN, VOID),
        }
    }

    pub fn longest_burst(&self) -> usize {
        self.across.longest_burst().min(self.down.longest_burst())
    }

    pub fn awake(&self) -> &[u32] {
        &self.awake
    }

    /// The awake tiles' indexes, and the tiles and frames that they index.
    pub fn parts(&mut self) -> (&[u32], &[Tile], &mut [Frame]) {
        (&self.awake, &self.slots, &mut self.frames)
    }

    /// Sets a cell for each bit, with the lowest at `start`. Nothing is woken.
    pub fn paint(&mut self, mut start: Point, mut bits: u64) -> Result<(), WorldError> {
        while bits != 0 {
            start.x = start.x.saturating_add(bits.trailing_zeros().into());
            bits >>= bits.trailing_zeros();
            let (corner, index) = self.painting;
            let tile = &self.slots[index as usize];
            let x = start.x.wrapping_sub(corner.x) as u64;
            let y = start.y.wrapping_sub(corner.y) as u64;
            if x >= tile.across.length.into() || y >= tile.down.length.into() {
                self.turn_to(start)?;
                continue;
            }
            let room = u64::from(tile.across.length) - x;
            let row = &mut self.frames[index as usize].0[MARGIN + y as usize];
            *row |= (bits & !(u64::MAX << room)) << (MARGIN + x as usize);
            start.x += room as i64;
            bits >>= room;
        }
        Ok(())
    }

    fn turn_to(&mut self, cell: Point) -> Result<(), WorldError> {
        let place = self.across.tile_of(cell.x).zip(self.down.tile_of(cell.y));
        let place = place.map(|(x, y)| Point::new(x, y)).ok_or(WorldError::Outside(cell))?;
        let index = self.by_place.get(&place).copied().map_or_else(|| self.create(place), Ok)?;
        self.painting = (self.corner(place), index);
        Ok(())
    }

    /// Wakes every tile, and makes those that live cells could spread to.
    pub fn wake_all(&mut self) -> Result<(), WorldError> {
        let mut existing: Vec<u32> = self.by_place.values().copied().collect();
        existing.sort_unstable();
        for index in existing {
            let Tile { across, down, .. } = self.slots[index as usize];
            self.wake(index);
            self.wake_reached(index, Reach::of(&self.frames[index as usize], across, down))?;
        }
        Ok(())
    }

    /// Given what a burst changed in each awake tile, leaves awake just the tiles that it touched.
    pub fn wake_around(&mut self, changes: &[Reach]) -> Result<(), WorldError> {
        let mut were_awake = mem::replace(&mut self.awake, mem::take(&mut self.were_awake));
        for &index in &were_awake {
            self.slots[index as usize].is_awake = false;
        }
        for (&index, &reach) in were_awake.iter().zip(changes) {
            self.wake_reached(index, reach)?;
        }
        for index in were_awake.drain(..) {
            if !self.slots[index as usize].is_awake && self.frames[index as usize] == Frame::EMPTY {
                self.remove(index);
            }
        }
        self.were_awake = were_awake;
        Ok(())
    }

    #[inline]
    fn wake_reached(&mut self, index: u32, reach: Reach) -> Result<(), WorldError> {
        for link in reach.links() {
            let tile = &self.slots[index as usize];
            let other = match tile.links[link] {
                VOID => match self.beside(tile.place, link) {
                    Some(place) => self.create(place)?,
                    None => continue,
                },
                other => other,
            };
            self.wake(other);
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self, index: u32) {
        if !mem::replace(&mut self.slots[index as usize].is_awake, true) {
            self.awake.push(index);
        }
    }

    fn beside(&self, place: Point, link: usize) -> Option<Point> {
        let x = self.across.beside(place.x, link as i64 % 3 - 1)?;
        Some(Point::new(x, self.down.beside(place.y, link as i64 / 3 - 1)?))
    }

    fn corner(&self, place: Point) -> Point {
        Point::new(self.across.start(place.x), self.down.start(place.y))
    }

    fn create(&mut self, place: Point) -> Result<u32, WorldError> {
        if self.by_place.len() == MOST_TILES {
            return Err(WorldError::TooLarge);
        }
        let index = self.unused.pop().unwrap_or_else(|| {
            self.slots.push(Tile::default());
            self.frames.push(Frame::EMPTY);
            self.slots.len() as u32 - 1
        });
        self.by_place.insert(place, index);
        let links = std::array::from_fn(|link| {
            let other = self.beside(place, link).and_then(|place| self.by_place.get(&place));
            other.copied().unwrap_or(VOID)
        });
        let (across, down) = (self.across.span(place.x), self.down.span(place.y));
        self.slots[index as usize] = Tile { links, across, down, place, is_awake: false };
        self.link_back(links, index);
        Ok(index)
    }

    fn remove(&mut self, index: u32) {
        let Tile { links, place, .. } = mem::take(&mut self.slots[index as usize]);
        self.link_back(links, VOID);
        self.by_place.remove(&place);
        self.unused.push(index);
        self.painting.1 = VOID;
    }

    /// Makes each tile of `links` see `index` in the direction of their centre.
    fn link_back(&mut self, links: [u32; 9], index: u32) {
        for (link, other) in links.into_iter().enumerate().filter(|&(_, other)| other != VOID) {
            self.slots[other as usize].links[2 * CENTRE - link] = index;
        }
    }

    pub fn population(&self) -> u64 {
        self.frames.iter().flat_map(|frame| &frame.0).map(|row| u64::from(row.count_ones())).sum()
    }

    /// Each row of each tile with the place of its first cell, in reading order.
    pub fn words(&self) -> impl Iterator<Item = (Point, u64)> {
        let mut tiles: Vec<_> =
            self.by_place.iter().map(|(&place, &index)| (self.corner(place), index)).collect();
        tiles.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));
        let bands: Vec<_> = tiles.chunk_by(|a, b| a.0.y == b.0.y).map(<[_]>::to_vec).collect();
        bands.into_iter().flat_map(move |band| {
            (0..SIDE * band.len()).map(move |at| {
                let (y, (corner, index)) = (at / band.len(), band[at % band.len()]);
                (corner + Point::new(0, y as i64), self.frames[index as usize].0[MARGIN + y])
            })
        })
    }
}
