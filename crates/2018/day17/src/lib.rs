//! # [Reservoir Research](https://adventofcode.com/2018/day/17)
//!
//! Water from a spring falls through sand, spreads over clay and fills hollows. Count the squares
//! that it reaches, and those where it stays.
//!
//! **What a stretch of water does depends only on the row below, so that row is settled first.** A
//! stretch widens while it has a floor, and waits for any stream off its ends, which may fill up
//! and give it more floor. It comes to rest if both ends meet clay.
//!
//! Techniques: depth-first search, simulation.
//!
//! Limits: coordinates from 0 to 1,000,000. The scan with the spring, and the veins together, each
//! cover up to 100,000,000 squares.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;

use advent_grid::{Bounds, Grid, Point};
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::cut;
use nom::sequence::{preceded, separated_pair};

const SPRING: Point = Point::new(500, 0);
const FARTHEST: i64 = 1_000_000;
const MOST_SQUARES: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Square {
    Sand,
    Flowing,
    Still,
    Clay,
}

/// The veins of clay, and how much water flows and rests among them.
pub struct Scan {
    veins: Vec<Bounds>,
    bounds: Bounds,
    water: OnceCell<(usize, usize)>,
}

fn vein(input: &str) -> Parsed<'_, Bounds> {
    let place = || number_in(0..=FARTHEST);
    let numbers =
        |along| cut((place(), literal(along), separated_pair(place(), literal(".."), place())));
    let upright = preceded(literal("x="), numbers(", y=")).map(|(x, _, (a, b))| [(x, a), (x, b)]);
    let level = preceded(literal("y="), numbers(", x=")).map(|(y, _, (a, b))| [(a, y), (b, y)]);
    let (rest, [start, end]) = context("`x=` or `y=`", alt((upright, level))).parse(input)?;
    if start > end {
        return Err(reject(input, "the vein ends before it starts"));
    }
    Ok((rest, Bounds { min: Point::new(start.0, start.1), max: Point::new(end.0, end.1) }))
}

/// Reads one vein a line.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Scan> {
    let veins = parse_all(lines(vein), input)?;
    if let Some(index) = veins.iter().position(|vein| vein.contains(SPRING)) {
        return Err(Error::new("this vein covers the spring").at(index + 1, 1));
    }
    let bounds =
        veins.iter().fold(veins[0], |all, vein| all.including(vein.min).including(vein.max));
    let area = |bounds: &Bounds| bounds.width() * bounds.height();
    let squares = area(&bounds.including(SPRING)).max(veins.iter().map(area).sum());
    ensure!(squares <= MOST_SQUARES, "the scan covers over {MOST_SQUARES} squares");
    Ok(Scan { veins, bounds, water: OnceCell::new() })
}

impl Scan {
    /// The dry ground, with sand on each side, and the spring's column in it.
    fn ground(&self) -> (Grid<Square>, usize) {
        let bounds = self.bounds.including(SPRING);
        let (width, height) = (bounds.width() as usize + 2, bounds.height() as usize);
        let (mut ground, origin) = (Grid::filled(width, height, Square::Sand), bounds.min.x - 1);
        for vein in &self.veins {
            let (left, right) = ((vein.min.x - origin) as usize, (vein.max.x - origin) as usize);
            let cells = ground.cells_mut();
            let (first, last) =
                (vein.min.y as usize * width + left, vein.max.y as usize * width + right);
            let step = if left == right { width } else { 1 };
            cells[first..=last].iter_mut().step_by(step).for_each(|square| *square = Square::Clay);
        }
        (ground, (SPRING.x - origin) as usize)
    }

    /// How many squares have flowing water and still water, from the highest clay down.
    fn water(&self) -> (usize, usize) {
        *self.water.get_or_init(|| {
            let (mut ground, spring) = self.ground();
            let (top, mut counts) = (self.bounds.min.y as usize * ground.width(), (0, 0));
            pour(&mut ground, spring, |stretch, water| match water {
                _ if stretch.start < top => {}
                Square::Still => counts.1 += stretch.len(),
                _ => counts.0 += stretch.len(),
            });
            counts
        })
    }
}

/// Fills `ground`, and tells `report` of each stretch of squares once its water is final.
fn pour(ground: &mut Grid<Square>, spring: usize, mut report: impl FnMut(Range<usize>, Square)) {
    let (width, squares) = (ground.width(), ground.cells_mut());
    // Each stretch is its first and last square, counted in reading order. The lowest is on top.
    let mut waiting = vec![(spring, spring)];
    while let Some((mut left, mut right)) = waiting.pop() {
        // Water that reaches the bottom of the scan flows on for ever.
        let below = |square: usize| squares.get(square + width).copied().unwrap_or(Square::Flowing);
        let has_floor = |square| matches!(below(square), Square::Still | Square::Clay);
        while has_floor(left) && squares[left - 1] != Square::Clay {
            left -= 1;
        }
        while has_floor(right) && squares[right + 1] != Square::Clay {
            right += 1;
        }
        if let Some(edge) = [left, right].into_iter().find(|&end| below(end) == Square::Sand) {
            // Follow the stream first, and then look at this stretch again.
            waiting.extend([(left, right), (edge + width, edge + width)]);
            continue;
        }
        let water =
            if has_floor(left) && has_floor(right) { Square::Still } else { Square::Flowing };
        // Two stretches may share the square from which both fall.
        let start = left + usize::from(squares[left] != Square::Sand);
        let end = right + usize::from(squares[right] == Square::Sand);
        squares[start..end].fill(water);
        report(start..end, water);
    }
}

/// How many squares the water reaches.
#[aoc(day17, part1)]
pub fn part1(scan: &Scan) -> usize {
    let (flowing, still) = scan.water();
    flowing + still
}

/// How many squares keep their water when the spring dries up.
#[aoc(day17, part2)]
pub fn part2(scan: &Scan) -> usize {
    scan.water().1
}

day!(
    2018, 17, "Reservoir Research",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
