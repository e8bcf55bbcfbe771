//! # [Trench Map](https://adventofcode.com/2021/day/20)
//!
//! An endless image is enhanced by looking up each pixel's 3 × 3 square in a table of 512 entries.
//! How many pixels are lit after 2 steps, and after 50?
//!
//! **The whole background may light up, so the image keeps its colour and a grid of the pixels that
//! differ from it.** Those are always few, spread by a pixel a step, and follow a table of their
//! own for each background.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: an image of at most 65,536 rows and columns, and at most 1,000 steps in [`lit_after`]. A
//! background that is lit after the last step is an error. The table may be wrapped over several
//! lines.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{BitGrid, Table};
use advent_puzzle::prelude::*;

const SQUARES: usize = 512;
const MAX_STEPS: usize = 1000;
/// The steps that an image is given room for at a time.
const MARGIN: usize = 4;

/// The enhancement algorithm and the image to use it on.
pub struct Scan {
    /// What happens on a dark background, and on a lit one.
    algorithm: [Enhancement; 2],
    image: Image,
}

struct Enhancement {
    details: Table,
    lights_background: bool,
}

#[derive(Clone)]
struct Image {
    /// The pixels that differ from the background.
    details: BitGrid,
    background_is_lit: bool,
    /// The steps that the details can take before they may reach an edge.
    room: usize,
}

/// Reads a table of 512 pixels, a blank line and an image, all of `#` and `.`.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Scan> {
    let image = BitGrid::parser("`#` or `.`", *b"#", b'.');
    let (algorithm, (), [details]) = parse_all((algorithm, blank_line, image), input)?;
    Ok(Scan { algorithm, image: Image { details, background_is_lit: false, room: 0 } })
}

fn algorithm(input: &str) -> Parsed<'_, [Enhancement; 2]> {
    let row = run_of("`#` or `.`", |byte| matches!(byte, b'#' | b'.'));
    let (rest, pixels) = lines(row).map(|rows| rows.concat()).parse(input)?;
    let Ok(pixels) = <&[u8; SQUARES]>::try_from(pixels.as_bytes()) else {
        let message = format!("the algorithm has {} of `#` and `.`, not {SQUARES}", pixels.len());
        return Err(reject(rest, message));
    };
    let on_background = |background: usize| {
        let lights_background = pixels[background] == b'#';
        let details =
            Table::new(|square| (pixels[square ^ background] == b'#') != lights_background);
        Enhancement { details, lights_background }
    };
    Ok((rest, [0, SQUARES - 1].map(on_background)))
}

/// How many pixels are lit after 2 steps.
#[aoc(day20, part1)]
pub fn part1(scan: &Scan) -> Result<usize> {
    lit_after(scan, 2)
}

/// How many pixels are lit after 50 steps.
#[aoc(day20, part2)]
pub fn part2(scan: &Scan) -> Result<usize> {
    lit_after(scan, 50)
}

/// How many pixels are lit after any number of steps up to 1,000.
pub fn lit_after(scan: &Scan, steps: usize) -> Result<usize> {
    ensure!(steps <= MAX_STEPS, "{steps} steps is more than the limit of {MAX_STEPS}");
    let image = (0..steps).fold(scan.image.clone(), |image, _| scan.enhance(image));
    ensure!(
        !image.background_is_lit,
        "infinitely many pixels are lit after step {steps}, as the background is"
    );
    Ok(image.details.population())
}

impl Scan {
    fn enhance(&self, mut image: Image) -> Image {
        if image.room == 0 {
            (image.details, image.room) = (image.details.framed(MARGIN), MARGIN);
        }
        let enhancement = &self.algorithm[usize::from(image.background_is_lit)];
        Image {
            details: enhancement.details.step(&image.details),
            background_is_lit: enhancement.lights_background,
            room: image.room - 1,
        }
    }
}

day!(2021, 20, "Trench Map", show: show::frames);
