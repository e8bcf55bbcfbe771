//! # [Sand Slabs](https://adventofcode.com/2023/day/22)
//!
//! Bricks fall into a pile. Count those that can be taken out with nothing falling, and then how
//! many would fall for each brick taken out.
//!
//! **A brick falls exactly when one is taken that lies on its every way to the ground, and those
//! bricks form a chain in a tree of dominators.** A brick's parent in the tree is the nearest
//! common ancestor of its supports. Leaves are safe to take, and depths add up to part 2.
//!
//! Techniques: graphs, sorting.
//!
//! Limits: up to 50,000 bricks, with `x` and `y` under 1,000 and `z` of 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_BRICKS: usize = 50_000;
const WIDEST: u32 = 1000;
const GROUND: usize = 0;

/// The ground, and then the bricks from the lowest up.
pub struct Pile(Vec<Settled>);

#[derive(Clone, Copy, Default)]
struct Settled {
    top: u64,
    /// Its top in the snapshot, before it fell.
    first_top: u32,
    /// The nearest brick without which it would fall.
    keystone: usize,
    /// The length of its chain of keystones, down to the ground.
    depth: u64,
}

struct Brick {
    low: [u32; 3],
    high: [u32; 3],
}

impl Pile {
    fn common_keystone(&self, mut one: usize, mut other: usize) -> usize {
        while one != other {
            (one, other) = (one.min(other), self.0[one.max(other)].keystone);
        }
        one
    }

    fn settle(bricks: &[Brick]) -> Result<Self> {
        let [width, depth] = [0, 1]
            .map(|axis| bricks.iter().map(|brick| brick.high[axis] + 1).fold(0, u32::max) as usize);
        let mut order: Vec<_> = (0..bricks.len()).collect();
        order.sort_unstable_by_key(|&index| bricks[index].low[2]);
        let (mut pile, mut highest) = (Self(vec![Settled::default()]), vec![GROUND; width * depth]);
        for index in order {
            let Brick { low, high } = bricks[index];
            let [first, last] = [low, high].map(|[x, y, _]| y as usize * width + x as usize);
            let (mut floor, mut keystone) = (0, GROUND);
            for cell in
                highest[first..=last].iter_mut().step_by(if low[1] == high[1] { 1 } else { width })
            {
                let under = std::mem::replace(cell, pile.0.len());
                let Settled { top, first_top, .. } = pile.0[under];
                if first_top >= low[2] {
                    return Err(Error::new("this brick overlaps another").at(index + 1, 1));
                } else if top > floor {
                    (floor, keystone) = (top, under);
                } else if top == floor {
                    keystone = pile.common_keystone(keystone, under);
                }
            }
            let top = floor + u64::from(high[2] - low[2]) + 1;
            pile.0.push(Settled {
                top,
                first_top: high[2],
                keystone,
                depth: pile.0[keystone].depth + 1,
            });
        }
        Ok(pile)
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

/// Reads one brick a line, and lets them fall.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Pile> {
    let bricks = parse_all(lines(brick), input)?;
    ensure!(bricks.len() <= MOST_BRICKS, "a snapshot may have {MOST_BRICKS} bricks");
    Pile::settle(&bricks)
}

/// How many bricks hold up no other on their own.
#[aoc(day22, part1)]
pub fn part1(pile: &Pile) -> usize {
    let mut is_safe = vec![true; pile.0.len()];
    for brick in &pile.0 {
        is_safe[brick.keystone] = false;
    }
    is_safe.into_iter().filter(|&is_safe| is_safe).count()
}

/// The sum over the bricks of how many others would fall.
#[aoc(day22, part2)]
pub fn part2(pile: &Pile) -> u64 {
    pile.0[1..].iter().map(|brick| brick.depth - 1).sum()
}

day!(2023, 22, "Sand Slabs");
