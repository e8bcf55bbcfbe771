//! The grid falls into strands of light, each lit whole or not at all, and what most beams light in
//! common is counted once.
//!
//! A strand runs through mirrors and along splitters. It ends at the edge, or on the flat side of a
//! splitter, which lights the strand that runs along that splitter.

use std::cmp::Reverse;
use std::ops::Range;

use advent_grid::{Direction, Grid};
use itertools::Itertools;

use crate::{Beam, onward};

/// The tile that surrounds the grid.
const OUTSIDE: u8 = b' ';
const UNKNOWN: u32 = u32::MAX;
/// How many strands are tried as the hub. The choice changes the speed alone.
const CANDIDATES: usize = 3;

struct Strand {
    /// Its stretch of [`Web::trail`].
    trail: Range<usize>,
    /// The splitter or the outside tile at either end. A ring is traced both ways, to its start.
    ends: [usize; 2],
}

struct Web {
    tiles: Vec<u8>,
    width: usize,
    strands: Vec<Strand>,
    /// The tiles of every strand, one strand after another.
    trail: Vec<u32>,
    /// The strand that runs along each splitter, or that ends at each outside tile.
    strand_at: Vec<u32>,
}

impl Web {
    /// Adds to the trail the tiles after `start`, and gives the one that ends the strand.
    fn trace(&mut self, start: usize, mut heading: Direction) -> usize {
        let (width, strand) = (self.width as isize, self.strands.len() as u32);
        let mut at = start;
        loop {
            let step = [-width, 1, width, -1][heading as usize];
            at = at.wrapping_add_signed(step);
            while self.tiles[at] == b'.' {
                self.trail.push(at as u32);
                at = at.wrapping_add_signed(step);
            }
            if self.tiles[at] == OUTSIDE {
                self.strand_at[at] = strand;
                return at;
            }
            self.trail.push(at as u32);
            match onward(self.tiles[at], heading) {
                &[next] if next != heading => heading = next,
                [_] if at != start => self.strand_at[at] = strand,
                _ => return at,
            }
        }
    }

    /// The strand of a splitter, or of an outside tile from which light takes this heading.
    fn strand_from(&mut self, at: usize, heading: Direction) -> usize {
        if self.strand_at[at] == UNKNOWN {
            self.strand_at[at] = self.strands.len() as u32;
            let first = self.trail.len();
            self.trail.extend((self.tiles[at] != OUTSIDE).then_some(at as u32));
            let one = self.trace(at, heading);
            let other =
                if self.tiles[at] == OUTSIDE { at } else { self.trace(at, heading.opposite()) };
            self.strands.push(Strand { trail: first..self.trail.len(), ends: [one, other] });
        }
        self.strand_at[at] as usize
    }

    /// For each strand, the two that it lights. An end at the edge lights the strand itself.
    fn links(&mut self) -> Vec<[usize; 2]> {
        let mut links = Vec::with_capacity(2 * self.strands.len());
        while let Some(strand) = self.strands.get(links.len()) {
            links.push(strand.ends.map(|end| {
                let along = if self.tiles[end] == b'|' { Direction::Up } else { Direction::Left };
                self.strand_from(end, along)
            }));
        }
        links
    }
}

/// Which strands light `hub`, however indirectly.
fn feeders(links: &[[usize; 2]], hub: usize) -> Vec<bool> {
    // The links into each strand form a list, in which a link is twice its strand plus its end.
    let (mut first, mut next) = (vec![None; links.len()], Vec::with_capacity(2 * links.len()));
    for (link, &to) in links.as_flattened().iter().enumerate() {
        next.push(first[to].replace(link));
    }
    let (mut feeds, mut stack) = (vec![false; links.len()], vec![hub]);
    while let Some(strand) = stack.pop() {
        if !std::mem::replace(&mut feeds[strand], true) {
            stack.extend(
                std::iter::successors(first[strand], |&link| next[link]).map(|link| link / 2),
            );
        }
    }
    feeds
}

/// Counts tiles in rounds. What is marked in a round counts as lit in all rounds of lower number.
struct Marks {
    strands: Vec<u16>,
    tiles: Vec<u16>,
    stack: Vec<usize>,
}

impl Marks {
    fn light(&mut self, web: &Web, links: &[[usize; 2]], start: usize, round: u16) -> usize {
        let mut count = 0;
        self.stack.push(start);
        while let Some(strand) = self.stack.pop() {
            if self.strands[strand] < round {
                self.strands[strand] = round;
                self.stack.extend(links[strand]);
                for &tile in &web.trail[web.strands[strand].trail.clone()] {
                    let mark = &mut self.tiles[tile as usize];
                    count += usize::from(*mark < round);
                    *mark = round.max(*mark);
                }
            }
        }
        count
    }
}

/// How many tiles each entrance lights.
pub fn tiles_lit(grid: &Grid<u8>, entrances: impl Iterator<Item = Beam>) -> Vec<usize> {
    let width = grid.width() + 2;
    let mut tiles = vec![OUTSIDE; width * (grid.height() + 2)];
    for (padded, row) in tiles.chunks_exact_mut(width).skip(1).zip(grid.rows()) {
        padded[1..=row.len()].copy_from_slice(row);
    }
    let (strand_at, trail) = (vec![UNKNOWN; tiles.len()], Vec::with_capacity(2 * tiles.len()));
    let mut web = Web { tiles, width, strands: Vec::new(), trail, strand_at };
    let start = |(at, heading): Beam| {
        let outside = at + heading.opposite();
        web.strand_from((outside.y + 1) as usize * width + (outside.x + 1) as usize, heading)
    };
    let starts = entrances.map(start).collect_vec();
    let links = web.links();

    // A long strand that lights two others is likely to lie in the tangle that most beams reach.
    let promise = |&strand: &usize| {
        (links[strand].contains(&strand), Reverse(web.strands[strand].trail.len()))
    };
    let hubs = (0..links.len())
        .k_smallest_by_key(CANDIDATES, promise)
        .map(|hub| (hub, feeders(&links, hub)));
    let (hub, feeds_hub) = hubs
        .max_by_key(|(_, feeds)| starts.iter().filter(|&&start| feeds[start]).count())
        .unwrap_or_default();

    let mut marks =
        Marks { strands: vec![0; links.len()], tiles: vec![0; web.tiles.len()], stack: Vec::new() };
    let (mut lit, mut round) = (vec![0; starts.len()], 0);
    for through_hub in [false, true] {
        let shared = if through_hub { marks.light(&web, &links, hub, u16::MAX) } else { 0 };
        for (lit, &start) in lit.iter_mut().zip(&starts) {
            if feeds_hub[start] == through_hub {
                round += 1;
                *lit = shared + marks.light(&web, &links, start, round);
            }
        }
    }
    lit
}
