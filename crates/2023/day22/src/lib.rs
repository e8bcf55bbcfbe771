//! # [Sand Slabs](https://adventofcode.com/2023/day/22)
//!
//! Bricks fall into a pile. Count those that can be taken out with nothing falling, and then how
//! many would fall for each brick taken out.
//!
//! **Drop the bricks from the lowest up, and note what each lands on. After that only those
//! supports matter: a brick falls when all of its supports are gone.**
//!
//! Techniques: graphs, sorting, simulation.
//!
//! Limits: up to 50,000 bricks, with `x` and `y` under 1,000 and `z` of 32 bits. For the plain
//! solver, the number of bricks times the number of supports is at most a billion.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_BRICKS: usize = 50_000;
const MOST_CHECKS: u64 = 1_000_000_000;
const WIDEST: u32 = 1000;
const GROUND: usize = 0;

/// The bricks in mid-air.
pub struct Snapshot {
    bricks: Vec<Brick>,
    pile: OnceCell<Result<Pile>>,
}

/// The `x`, `y` and `z` of a brick's two ends.
struct Brick {
    low: [u32; 3],
    high: [u32; 3],
}

/// What rests on what. The ground is number 0, and the bricks follow in the order in which they
/// landed, so each comes after its supports.
struct Pile {
    bricks: Vec<Landed>,
    /// The supports of one brick after another.
    supports: Vec<u32>,
}

#[derive(Default)]
struct Landed {
    top: u32,
    /// Its top in the snapshot, which tells whether a later brick began inside it.
    top_before: u32,
    supports: Range<usize>,
}

impl Brick {
    /// The squares of the ground below it, numbered along rows of `width`.
    fn footprint(&self, width: usize) -> impl Iterator<Item = usize> + Clone {
        let first = self.low[1] as usize * width + self.low[0] as usize;
        let step = if self.low[1] == self.high[1] { 1 } else { width };
        let length = self.high[0] - self.low[0] + self.high[1] - self.low[1] + 1;
        (0..length as usize).map(move |along| first + along * step)
    }
}

impl Pile {
    fn settle(bricks: &[Brick]) -> Result<Self> {
        let extent =
            |axis: usize| bricks.iter().map(|brick| brick.high[axis] + 1).fold(0, u32::max);
        let width = extent(0) as usize;
        // What someone looking down would see on each square.
        let mut highest = vec![GROUND; width * extent(1) as usize];
        let mut order: Vec<_> = bricks.iter().map(|brick| brick.low[2]).zip(0_usize..).collect();
        order.sort_unstable_by_key(|&(z, _)| z);

        let mut pile = Self { bricks: vec![Landed::default()], supports: Vec::new() };
        for (_, line) in order {
            let brick = &bricks[line];
            let footprint = brick.footprint(width);
            let mut floor = 0;
            for under in footprint.clone().map(|square| &pile.bricks[highest[square]]) {
                if under.top_before >= brick.low[2] {
                    return Err(Error::new("this brick overlaps another").at(line + 1, 1));
                }
                floor = floor.max(under.top);
            }
            let first = pile.supports.len();
            for square in footprint {
                let under = std::mem::replace(&mut highest[square], pile.bricks.len());
                let is_new = pile.supports[first..].last() != Some(&(under as u32));
                if is_new && pile.bricks[under].top == floor {
                    pile.supports.push(under as u32);
                }
            }
            pile.bricks.push(Landed {
                top: floor + 1 + (brick.high[2] - brick.low[2]),
                top_before: brick.high[2],
                supports: first..pile.supports.len(),
            });
        }
        Ok(pile)
    }

    /// The numbers of the bricks, without the ground.
    fn numbers(&self) -> Range<usize> {
        1..self.bricks.len()
    }

    fn supports_of(&self, brick: usize) -> impl Iterator<Item = usize> {
        self.supports[self.bricks[brick].supports.clone()].iter().map(|&support| support as usize)
    }

    /// How many other bricks fall when this one is taken out.
    fn falling_without(&self, taken: usize) -> u64 {
        let mut is_gone = vec![false; self.bricks.len()];
        is_gone[taken] = true;
        let mut fallen = 0;
        for brick in taken + 1..self.bricks.len() {
            is_gone[brick] = self.supports_of(brick).all(|support| is_gone[support]);
            fallen += u64::from(is_gone[brick]);
        }
        fallen
    }
}

impl Snapshot {
    fn pile(&self) -> Result<&Pile> {
        self.pile.get_or_init(|| Pile::settle(&self.bricks)).as_ref().map_err(Error::clone)
    }
}

fn corner(input: &str) -> Parsed<'_, [u32; 3]> {
    let across = || number_in(0..=WIDEST - 1);
    let corner = (across(), literal(","), across(), literal(","), number_in(1..=u32::MAX));
    corner.map(|(x, _, y, _, z)| [x, y, z]).parse(input)
}

fn brick(input: &str) -> Parsed<'_, Brick> {
    let (rest, (one, _, other)) = (corner, literal("~"), corner).parse(input)?;
    if (0..3).filter(|&axis| one[axis] != other[axis]).count() > 1 {
        return Err(reject(input, "a brick is a straight line of cubes"));
    }
    Ok((rest, Brick { low: one.min(other), high: one.max(other) }))
}

/// Reads one brick a line.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Snapshot> {
    let bricks = parse_all(lines(brick), input)?;
    ensure!(bricks.len() <= MOST_BRICKS, "a snapshot may have {MOST_BRICKS} bricks");
    Ok(Snapshot { bricks, pile: OnceCell::new() })
}

/// How many bricks hold up no other on their own.
#[aoc(day22, part1)]
pub fn part1(snapshot: &Snapshot) -> Result<usize> {
    let pile = snapshot.pile()?;
    let mut is_needed = vec![false; pile.bricks.len()];
    for brick in pile.numbers() {
        if let Ok(only) = pile.supports_of(brick).exactly_one() {
            is_needed[only] = true;
        }
    }
    Ok(pile.numbers().filter(|&brick| !is_needed[brick]).count())
}

/// The sum over the bricks of how many others would fall.
#[aoc(day22, part2, plain)]
pub fn part2_plain(snapshot: &Snapshot) -> Result<u64> {
    let pile = snapshot.pile()?;
    let checks = pile.numbers().len() as u64 * pile.supports.len() as u64;
    Budget::new(MOST_CHECKS).counting("checks of a support").spend(checks)?;
    Ok(pile.numbers().map(|brick| pile.falling_without(brick)).sum())
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(snapshot: &Snapshot) -> Result<u64> {
    snapshot.pile().map(fast::total_falls)
}

day!(2023, 22, "Sand Slabs", lesson: include_str!("../README.md"), small: sample::small);
