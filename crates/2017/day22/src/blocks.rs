//! The walk, a block of 2 × 2 nodes at a time.
//!
//! A block is a byte, and a table holds every visit that the carrier can pay to one. Blocks lie on
//! pages that are made as the carrier reaches them, so a straight run costs only the pages along it.

use std::array;

use advent_grid::{Direction, Point};
use rustc_hash::FxHashMap;

use crate::{Node, Virus};

/// The blocks along a page's side.
const SIDE: i64 = 256;
/// The rows of a page lie twice their length apart, so that a step off either end sets one bit.
const STRIDE: i64 = 2 * SIDE;
/// The bits of an offset that is on the page.
const ON_PAGE: usize = ((SIDE - 1) * STRIDE + SIDE - 1) as usize;
/// The carrier's first node, in the middle of a page.
const START: Point = Point::new(SIDE, SIDE);

/// The carrier within a block: its node, in reading order, times four, plus its heading.
type Pose = u8;

/// What happens from when the carrier enters a block until it leaves.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Visit {
    block: u8,
    /// The pose in the next block.
    pose: Pose,
    /// From this block's offset to the next one's.
    step: i16,
    bursts: u16,
    infections: u16,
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
            infections += u16::from(node == Node::Infected);
        }
        let step = ((carrier.y >> 1) * STRIDE + (carrier.x >> 1)) as i16;
        Self { block, pose: 4 * corner(carrier) + heading as u8, step, bursts, infections }
    }
}

/// Which node of its block a point is, in reading order.
fn corner(node: Point) -> u8 {
    (2 * (node.y & 1) + (node.x & 1)) as u8
}

#[derive(Default)]
struct Pages(FxHashMap<Point, Vec<u8>>);

impl Pages {
    /// The page that a block is on, and the block's offset there.
    fn locate(&mut self, block: Point) -> (&mut [u8], usize) {
        let page = Point::new(block.x.div_euclid(SIDE), block.y.div_euclid(SIDE));
        let Point { x, y } = block - page * SIDE;
        (self.0.entry(page).or_insert_with(|| vec![0; ON_PAGE + 1]), (y * STRIDE + x) as usize)
    }
}

/// How many of the first `bursts` bursts infect a node, for a carrier at the origin.
pub fn infections(infected: impl Iterator<Item = Point>, virus: Virus, mut bursts: u32) -> u32 {
    let block_of = |node: Point| Point::new(node.x >> 1, node.y >> 1);
    let mut pages = Pages::default();
    for node in infected.map(|node| node + START) {
        let (page, offset) = pages.locate(block_of(node));
        page[offset] |= (Node::Infected as u8) << (2 * corner(node));
    }
    let visits: [[Visit; 256]; 16] = array::from_fn(|pose| {
        array::from_fn(|block| Visit::new(virus, block as u8, pose as u8, u32::MAX))
    });

    let (mut block, mut pose) = (block_of(START), 4 * corner(START) + Direction::Up as u8);
    let mut infections = 0;
    loop {
        let (page, entry) = pages.locate(block);
        let mut offset = entry;
        while offset & !ON_PAGE == 0 {
            let visit = &visits[usize::from(pose)][usize::from(page[offset])];
            let Some(left) = bursts.checked_sub(visit.bursts.into()) else {
                return infections
                    + u32::from(Visit::new(virus, page[offset], pose, bursts).infections);
            };
            (page[offset], pose, bursts) = (visit.block, visit.pose, left);
            infections += u32::from(visit.infections);
            offset = offset.wrapping_add_signed(visit.step.into());
        }
        block += place(offset) - place(entry);
    }
}

/// The block at an offset that is on the page or one step off it.
fn place(offset: usize) -> Point {
    let y = (offset as i64 + 1).div_euclid(STRIDE);
    Point::new(offset as i64 - y * STRIDE, y)
}
