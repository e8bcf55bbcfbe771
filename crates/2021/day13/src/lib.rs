//! # [Transparent Origami](https://adventofcode.com/2021/day/13)
//!
//! Fold a sheet of dots until they spell a code.
//!
//! **A fold mirrors the dots beyond its line and leaves the others, so the sheet's size never
//! matters.** A fold short of the middle lays dots past the top or left edge, where their
//! coordinates are negative.
//!
//! Techniques: geometry, hashing.
//!
//! Limits: coordinates fit in 31 bits. Up to 500 folds, none through a dot. Part 2 reads known
//! capitals 6 or 10 dots high, in a picture up to 10,000 wide; its error shows any other picture.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Point, read_letters};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const MOST_FOLDS: usize = 500;

/// The dots and the folds, of which there is at least one.
pub struct Manual {
    dots: Vec<Point>,
    folds: Vec<Fold>,
}

enum Axis {
    X,
    Y,
}

struct Fold {
    axis: Axis,
    crease: i64,
}

fn coordinate(input: &str) -> Parsed<'_, i64> {
    number_in(0..=i32::MAX as u32).map(i64::from).parse(input)
}

fn dot(input: &str) -> Parsed<'_, Point> {
    (coordinate, literal(","), coordinate).map(|(x, _, y)| Point::new(x, y)).parse(input)
}

fn fold(input: &str) -> Parsed<'_, Fold> {
    let axis = one_byte("`x` or `y`", |byte| match byte {
        b'x' => Some(Axis::X),
        b'y' => Some(Axis::Y),
        _ => None,
    });
    (literal("fold along "), axis, literal("="), coordinate)
        .map(|(_, axis, _, crease)| Fold { axis, crease })
        .parse(input)
}

/// Reads one dot a line, a blank line, and one fold a line.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Manual> {
    let (dots, (), folds) = parse_all((lines(dot), blank_line, lines(fold)), input)?;
    ensure!(folds.len() <= MOST_FOLDS, "there may be at most {MOST_FOLDS} folds");
    Ok(Manual { dots, folds })
}

/// Where each dot is after the first `folds` folds.
fn folded(manual: &Manual, folds: usize) -> Result<Vec<Point>> {
    let mut dots = manual.dots.clone();
    for (number, Fold { axis, crease }) in (1..=folds).zip(&manual.folds) {
        for dot in &mut dots {
            let place = match axis {
                Axis::X => &mut dot.x,
                Axis::Y => &mut dot.y,
            };
            ensure!(place != crease, "fold {number} runs through a dot");
            *place = (*place).min(2 * crease - *place);
        }
    }
    Ok(dots)
}

/// How many dots show after the first fold.
#[aoc(day13, part1)]
pub fn part1(manual: &Manual) -> Result<usize> {
    Ok(folded(manual, 1)?.into_iter().collect::<FxHashSet<_>>().len())
}

/// The capitals that show after the last fold.
#[aoc(day13, part2)]
pub fn part2(manual: &Manual) -> Result<String> {
    Ok(read_letters(&folded(manual, manual.folds.len())?)?)
}

day!(
    2021, 13, "Transparent Origami",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
