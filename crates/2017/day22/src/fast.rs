//! The walk, a block of 2 × 2 nodes at a time.
//!
//! A block is a byte, and a table holds every visit that the carrier can pay to one. Blocks lie on
//! pages that are made as the carrier reaches them, so a straight run costs only the pages along it.

use std::array;

use advent_grid::{Direction, Point};
use advent_kernels::simd::{self, dispatch};
use rustc_hash::FxHashMap;

use crate::{Node, Virus};

/// The blocks along a page's side.
const SIDE: i64 = 256;
/// The rows of a page lie twice their length apart, so that a step off either end sets one bit.
const STRIDE: i64 = 2 * SIDE;
const ROW: usize = STRIDE as usize;
/// The bits of an offset that is on the page.
const ON_PAGE: usize = ((SIDE - 1) * STRIDE + SIDE - 1) as usize;
/// A page has a spare row above and below, so that every block has four neighbours to read.
const PAGE_BYTES: usize = ON_PAGE + 1 + 2 * ROW;
/// The carrier's first node, in the middle of a page.
const START: Point = Point::new(SIDE, SIDE);

/// The carrier within a block: its node, in reading order, times four, plus its heading.
type Pose = u8;

/// The visit for each pose and block.
type Table = [[Visit; 256]; 16];

/// What happens from when the carrier enters a block until it leaves.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Visit {
    block: u8,
    /// The pose in the next block.
    pose: Pose,
    /// Eight times the heading on leaving, to pick a byte from the four neighbouring blocks.
    exit: u8,
    /// From this block's offset to the next one's.
    step: i16,
    bursts: u8,
    infections: u8,
}

impl Visit {
    /// Follows the carrier until it leaves the block or has had `most` bursts.
    fn new(virus: Virus, mut block: u8, pose: Pose, most: u32) -> Self {
        let mut carrier = Point::new((pose >> 2 & 1).into(), (pose >> 3).into());
        let mut heading = Direction::ALL[usize::from(pose & 3)];
        let (mut bursts, mut infections) = (0, 0);
        while (carrier.x | carrier.y) >> 1 == 0 && u32::from(bursts) < most {
            let shift = 2 * corner(carrier);
            let mut node = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged]
                [usize::from(block >> shift & 3)];
            (node, heading) = virus.burst(node, heading);
            block = block & !(3 << shift) | (node as u8) << shift;
            carrier += heading;
            bursts += 1;
            infections += u8::from(node == Node::Infected);
        }
        let step = ((carrier.y >> 1) * STRIDE + (carrier.x >> 1)) as i16;
        let pose = 4 * corner(carrier) + heading as u8;
        Self { block, pose, exit: 8 * heading as u8, step, bursts, infections }
    }
}

/// Which node of its block a point is, in reading order.
fn corner(node: Point) -> u8 {
    (2 * (node.y & 1) + (node.x & 1)) as u8
}

#[derive(Default)]
struct Pages(FxHashMap<Point, Box<[u8; PAGE_BYTES]>>);

impl Pages {
    /// The page that a block is on, and the block's offset from the end of the spare row.
    #[inline]
    fn locate(&mut self, block: Point) -> (&mut [u8; PAGE_BYTES], usize) {
        let page = Point::new(block.x.div_euclid(SIDE), block.y.div_euclid(SIDE));
        let Point { x, y } = block - page * SIDE;
        let blank = || vec![0; PAGE_BYTES].try_into().expect("the length is a page's");
        (self.0.entry(page).or_insert_with(blank), (y * STRIDE + x) as usize)
    }
}

struct Carrier {
    pose: Pose,
    bursts_left: u32,
    infections: u32,
}

impl Carrier {
    /// Pays visits until the offset is off the page, or too few bursts are left for a whole one.
    #[inline(always)]
    fn roam(&mut self, table: &Table, page: &mut [u8; PAGE_BYTES], mut offset: usize) -> usize {
        let Self { mut pose, mut bursts_left, mut infections } = *self;
        let mut block = page[ROW + offset];
        while offset & !ON_PAGE == 0 {
            let at = ROW + offset;
            let visit = &table[usize::from(pose)][usize::from(block)];
            // Reading all four while the table is consulted beats reading the right one afterwards.
            let around =
                u32::from_le_bytes([page[at - ROW], page[at + 1], page[at + ROW], page[at - 1]]);
            let Some(left) = bursts_left.checked_sub(visit.bursts.into()) else { break };
            (page[at], pose, bursts_left) = (visit.block, visit.pose, left);
            infections = infections.wrapping_add(visit.infections.into());
            offset = offset.wrapping_add_signed(visit.step.into());
            block = around.wrapping_shr(visit.exit.into()) as u8;
        }
        *self = Self { pose, bursts_left, infections };
        offset
    }
}

/// How many of the first `bursts` bursts infect a node, for a carrier at the origin.
pub fn infections(infected: impl Iterator<Item = Point>, virus: Virus, bursts: u32) -> u32 {
    let block_of = |node: Point| Point::new(node.x >> 1, node.y >> 1);
    let mut pages = Pages::default();
    for node in infected.map(|node| node + START) {
        let (page, offset) = pages.locate(block_of(node));
        page[ROW + offset] |= (Node::Infected as u8) << (2 * corner(node));
    }
    let visit = |pose: usize, block: usize| Visit::new(virus, block as u8, pose as Pose, u32::MAX);
    let table: Table = array::from_fn(|pose| array::from_fn(|block| visit(pose, block)));

    let pose = 4 * corner(START) + Direction::Up as u8;
    let mut carrier = Carrier { pose, bursts_left: bursts, infections: 0 };
    let mut block = block_of(START);
    loop {
        let (page, entry) = pages.locate(block);
        // No vectors are used, but the newer instruction sets also shift in fewer steps.
        let end = dispatch!(simd::level(), _simd => carrier.roam(&table, page, entry));
        if end & !ON_PAGE == 0 {
            let last = Visit::new(virus, page[ROW + end], carrier.pose, carrier.bursts_left);
            return carrier.infections + u32::from(last.infections);
        }
        block += place(end) - place(entry);
    }
}

/// The block at an offset that is on the page or one step off it.
fn place(offset: usize) -> Point {
    let y = (offset as i64 + 1).div_euclid(STRIDE);
    Point::new(offset as i64 - y * STRIDE, y)
}
