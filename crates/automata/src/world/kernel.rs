//! Running tiles for a burst of generations, eight rows at a time.

use std::array;
use std::ops::Range;

use advent_algo::ones;
use advent_kernels::simd::{self, Simd, SimdBase, dispatch, u64x8};

use super::axis::Span;
use super::tiles::{Tile, Tiles};
use crate::adders::{sum2, sum3};
use crate::{Automaton, Lattice};

/// The cells borrowed from each neighbouring tile. An error at the frame's edge creeps in by a cell
/// a generation, so this is also the longest burst. Two margins are one vector of rows.
pub const MARGIN: usize = 4;

/// The greatest width and height of a tile.
pub const SIDE: usize = 64 - 2 * MARGIN;

/// A tile and its margins: a word a row, with the leftmost cell in the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct Frame(pub [u64; 64]);

impl Frame {
    pub const EMPTY: Self = Self([0; 64]);

    /// The cells that are within both ranges.
    fn rectangle(columns: (u8, u8), rows: (u8, u8)) -> Self {
        let mut frame = Self::EMPTY;
        let row = (u64::MAX << columns.0) & (u64::MAX >> (64 - columns.1));
        frame.0[rows.0.into()..rows.1.into()].fill(row);
        frame
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, row: usize) -> u64x8<S> {
        u64x8::from_slice(simd, &self.0[row..row + 8])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, row: usize, rows: u64x8<S>) {
        rows.store_slice(&mut self.0[row..row + 8]);
    }
}

/// Which of a tile's links lead to frames that hold any of some cells, a bit for each.
#[derive(Clone, Copy)]
pub struct Reach(u16);

impl Reach {
    #[inline(always)]
    pub fn of(cells: &Frame, across: Span, down: Span) -> Self {
        #[inline(always)]
        fn sideways(rows: &[u64], width: u8) -> u16 {
            let columns = rows.iter().fold(0, |columns, row| columns | row);
            let (west, east) = (columns << (64 - 2 * MARGIN), columns >> width);
            u16::from(west != 0) | u16::from(columns != 0) << 1 | u16::from(east != 0) << 2
        }
        let (top, bottom) = (&cells.0[..2 * MARGIN], &cells.0[down.length.into()..][..2 * MARGIN]);
        let width = across.length;
        Self(sideways(top, width) | sideways(&cells.0, width) << 3 | sideways(bottom, width) << 6)
    }

    #[inline]
    pub fn links(self) -> impl Iterator<Item = usize> {
        ones(self.0)
    }
}

/// For each count of neighbours, a word of a dead cell's fate, and one of whether a live cell's
/// fate differs.
type Fates = [[u64; 2]; 9];

/// A rule in the form that the kernel uses.
#[derive(Clone)]
pub struct Logic {
    lattice: Lattice,
    is_life: bool,
    /// In even and odd generations.
    fates: [Fates; 2],
}

impl Logic {
    pub fn new(automaton: Automaton) -> Self {
        let Automaton { rule, lattice, .. } = automaton;
        // A set bit is a cell that differs from the background, so empty space stays clear.
        let fates = [false, true].map(|is_odd| {
            let (now, then) = (automaton.background(is_odd), automaton.background(!is_odd));
            array::from_fn(|count| {
                let living = if now { lattice.degree().saturating_sub(count) } else { count };
                let [clear, set] = [now, !now].map(|alive| rule.next(alive, living) != then);
                [clear, clear != set].map(|bit| if bit { u64::MAX } else { 0 })
            })
        });
        Self { lattice, is_life: Automaton::unbounded(rule, lattice) == Automaton::LIFE, fates }
    }
}

/// Runs the awake tiles through `generations`, and pushes the reach of each one's changes.
pub fn run(
    tiles: &mut Tiles,
    logic: &Logic,
    generations: Range<usize>,
    pending: &mut [Frame],
    changes: &mut Vec<Reach>,
) {
    dispatch!(simd::level(), simd => run_with(simd, tiles, logic, generations, pending, changes));
}

#[inline(always)]
fn run_with<S: Simd>(
    simd: S,
    tiles: &mut Tiles,
    logic: &Logic,
    generations: Range<usize>,
    pending: &mut [Frame],
    changes: &mut Vec<Reach>,
) {
    let (awake, tiles, frames) = tiles.parts();
    let (mut spans, mut habitable, mut own) = (None, Frame::EMPTY, Frame::EMPTY);
    for (&index, frame) in awake.iter().zip(&mut *pending) {
        let tile @ &Tile { across, down, .. } = &tiles[index as usize];
        if spans.replace((across, down)) != Some((across, down)) {
            let inner = |span: Span| (MARGIN as u8, MARGIN as u8 + span.length);
            habitable = Frame::rectangle(across.habitable, down.habitable);
            own = Frame::rectangle(inner(across), inner(down));
        }
        gather(simd, tile, frames, frame);
        for generation in generations.clone() {
            let fates = &logic.fates[generation % 2];
            // The last generation also blanks the margins.
            let kept = if generation + 1 == generations.end { &own } else { &habitable };
            match logic.lattice {
                _ if logic.is_life => step::<S, 8, true>(simd, frame, fates, kept),
                Lattice::Eight => step::<S, 8, false>(simd, frame, fates, kept),
                Lattice::Six => step::<S, 6, false>(simd, frame, fates, kept),
                Lattice::Four => step::<S, 4, false>(simd, frame, fates, kept),
            }
        }
    }
    let mut flipped = Frame::EMPTY;
    for (&index, next) in awake.iter().zip(&*pending) {
        let (tile, frame) = (&tiles[index as usize], &mut frames[index as usize]);
        for row in (0..8).map(|group| 8 * group) {
            flipped.store(row, frame.load(simd, row) ^ next.load(simd, row));
            frame.store(row, next.load(simd, row));
        }
        changes.push(Reach::of(&flipped, tile.across, tile.down));
    }
}

/// Lays a tile's neighbours around it. Their own margins are blank, so nothing needs masking.
#[inline(always)]
fn gather<S: Simd>(simd: S, tile: &Tile, frames: &[Frame], frame: &mut Frame) {
    #[inline(always)]
    fn join<S: Simd>(simd: S, band: [&Frame; 3], across: Span, row: usize) -> u64x8<S> {
        let west = band[0].load(simd, row) >> u32::from(across.previous);
        west | band[1].load(simd, row) | band[2].load(simd, row) << u32::from(across.length)
    }
    let linked = |link: usize| &frames[tile.links[link] as usize];
    let band = |first: usize| [linked(first), linked(first + 1), linked(first + 2)];
    let (north, middle, south) = (band(0), band(3), band(6));
    for row in (0..8).map(|group| 8 * group) {
        frame.store(row, join(simd, middle, tile.across, row));
    }
    let top = join(simd, north, tile.across, tile.down.previous.into());
    frame.store(0, frame.load(simd, 0) | top);
    let last = tile.down.length.into();
    frame.store(last, frame.load(simd, last) | join(simd, south, tile.across, 0));
}

/// One generation of a frame, of which only the cells in `kept` may live.
#[inline(always)]
fn step<S: Simd, const DEGREE: usize, const IS_LIFE: bool>(
    simd: S,
    frame: &mut Frame,
    fates: &Fates,
    kept: &Frame,
) {
    let none = u64x8::splat(simd, 0);
    let (mut previous, mut alive) = (none, frame.load(simd, 0));
    for row in (0..8).map(|group| 8 * group) {
        // What the last rows wrap round to is as good as any other error at the edge.
        let following = frame.load(simd, (row + 8) % 64);
        let (above, below) = (previous.slide::<7>(alive), alive.slide::<1>(following));

        // Each column's share of the neighbours of the cells to its right and to its left.
        let (west, east) = match DEGREE {
            8 => (sum3(above, below, alive), sum3(above, below, alive)),
            6 => (sum2(above, alive), sum2(alive, below)),
            _ => ((alive, none), (alive, none)),
        };
        let middle = sum2(above, below);
        let (ones, carry) = sum3(west.0 << 1, middle.0, east.0 >> 1);
        let (pairs, quads) = sum3(west.1 << 1, middle.1, east.1 >> 1);
        let (twos, carry) = sum2(pairs, carry);

        let next = if IS_LIFE {
            (ones | alive) & twos & !quads
        } else {
            let (fours, eights) = sum2(quads, carry);
            look_up::<S, DEGREE>(fates, alive, [ones, twos, fours, eights])
        };
        frame.store(row, next & kept.load(simd, row));
        (previous, alive) = (alive, following);
    }
}

/// Picks each cell's fate by the binary digits of its count.
#[inline(always)]
fn look_up<S: Simd, const DEGREE: usize>(
    fates: &Fates,
    alive: u64x8<S>,
    [ones, twos, fours, eights]: [u64x8<S>; 4],
) -> u64x8<S> {
    #[inline(always)]
    fn pick<S: Simd>(digit: u64x8<S>, clear: u64x8<S>, set: u64x8<S>) -> u64x8<S> {
        clear ^ (digit & (clear ^ set))
    }
    #[inline(always)]
    fn fate<S: Simd>(alive: u64x8<S>, [if_dead, differs]: [u64; 2]) -> u64x8<S> {
        (alive & differs) ^ if_dead
    }
    #[inline(always)]
    fn pair<S: Simd>(ones: u64x8<S>, alive: u64x8<S>, fates: &[[u64; 2]]) -> u64x8<S> {
        pick(ones, fate(alive, fates[0]), fate(alive, fates[1]))
    }
    let under_four = pick(twos, pair(ones, alive, fates), pair(ones, alive, &fates[2..]));
    let from_four = match DEGREE {
        4 => fate(alive, fates[4]),
        6 => pick(twos, pair(ones, alive, &fates[4..]), fate(alive, fates[6])),
        _ => pick(twos, pair(ones, alive, &fates[4..]), pair(ones, alive, &fates[6..])),
    };
    let under_eight = pick(fours, under_four, from_four);
    if DEGREE == 8 { pick(eights, under_eight, fate(alive, fates[8])) } else { under_eight }
}
