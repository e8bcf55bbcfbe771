//! # [Trench Map](https://adventofcode.com/2021/day/20)
//!
//! An endless image is enhanced by looking up each pixel's 3 × 3 square in a table of 512 entries.
//! How many pixels are lit after 2 steps, and after 50?
//!
//! **The whole background may light up, so an image is a rectangle that grows at each step, and one
//! colour for everything outside it.**
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: an image of at most 65,536 rows and columns, and for the plain solver 250 million pixels
//! over all the steps. A background that is lit after the last step is an error. The table may be
//! wrapped over several lines.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_automata::bit_grid::BitGrid;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const SQUARES: usize = 512;
const STEPS: [usize; 2] = [2, 50];
const MOST_PIXELS: u64 = 250_000_000;

/// For each 3 × 3 square, whether its middle is lit afterwards.
type Algorithm = [bool; SQUARES];

/// The enhancement algorithm, and the lit pixels of the first image.
pub struct Scan {
    algorithm: Algorithm,
    lit: BitGrid,
}

struct Image {
    pixels: Grid<bool>,
    /// Whether the endless rest is lit.
    background: bool,
}

impl Image {
    fn new(Scan { lit, .. }: &Scan) -> Self {
        Self {
            pixels: Grid::from_fn(lit.width(), lit.height(), |at| lit.get(at)),
            background: false,
        }
    }

    /// The nine pixels round `middle` as a binary number, in reading order.
    fn square(&self, middle: Point) -> usize {
        let mut number = 0;
        for y in -1..=1 {
            for x in -1..=1 {
                let pixel = self.pixels.get(middle + Point::new(x, y));
                number = 2 * number + usize::from(*pixel.unwrap_or(&self.background));
            }
        }
        number
    }

    fn enhanced(&self, algorithm: &Algorithm) -> Self {
        let (width, height) = (self.pixels.width() + 2, self.pixels.height() + 2);
        Self {
            pixels: Grid::from_fn(width, height, |at| {
                algorithm[self.square(at - Point::new(1, 1))]
            }),
            background: algorithm[if self.background { SQUARES - 1 } else { 0 }],
        }
    }
}

fn pixel_budget() -> Budget {
    Budget::new(MOST_PIXELS).counting("pixels")
}

fn endless_light(steps: usize) -> Error {
    Error::new(format!("infinitely many pixels are lit after step {steps}, as the background is"))
}

fn lit_after(scan: &Scan, steps: usize) -> Result<usize> {
    let (mut image, mut budget) = (Image::new(scan), pixel_budget());
    for _ in 0..steps {
        budget.spend(image.pixels.cells().len() as u64)?;
        image = image.enhanced(&scan.algorithm);
    }
    if image.background {
        return Err(endless_light(steps));
    }
    Ok(image.pixels.find_all(|&is_lit| is_lit).count())
}

fn algorithm(input: &str) -> Parsed<'_, Algorithm> {
    let row = run_of("`#` or `.`", |byte| matches!(byte, b'#' | b'.'));
    let (rest, pixels) = lines(row).map(|rows| rows.concat()).parse(input)?;
    let Ok(pixels) = <&[u8; SQUARES]>::try_from(pixels.as_bytes()) else {
        let message = format!("the algorithm has {} of `#` and `.`, not {SQUARES}", pixels.len());
        return Err(reject(rest, message));
    };
    Ok((rest, pixels.map(|pixel| pixel == b'#')))
}

/// Reads a table of 512 pixels, a blank line and an image, all of `#` and `.`.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Scan> {
    let image = BitGrid::parser("`#` or `.`", *b"#", b'.');
    let (algorithm, (), [lit]) = parse_all((algorithm, blank_line, image), input)?;
    Ok(Scan { algorithm, lit })
}

/// How many pixels are lit after 2 steps.
#[aoc(day20, part1, plain)]
pub fn part1_plain(scan: &Scan) -> Result<usize> {
    lit_after(scan, STEPS[0])
}

/// How many pixels are lit after 50 steps.
#[aoc(day20, part2, plain)]
pub fn part2_plain(scan: &Scan) -> Result<usize> {
    lit_after(scan, STEPS[1])
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(scan: &Scan) -> Result<usize> {
    fast::lit_after(scan, STEPS[0])
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(scan: &Scan) -> Result<usize> {
    fast::lit_after(scan, STEPS[1])
}

day!(
    2021, 20, "Trench Map",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
