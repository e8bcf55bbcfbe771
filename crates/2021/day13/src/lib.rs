//! # [Transparent Origami](https://adventofcode.com/2021/day/13)
//!
//! Fold a sheet of dots until they spell a code. A fold mirrors the dots beyond its line and leaves
//! the others, so the sheet's size never matters. A fold short of the middle lays dots past the top
//! or left edge, where their coordinates are negative.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Point, read_letters};
use advent_puzzle::prelude::*;
use itertools::izip;
use rustc_hash::FxHashSet;

const MOST_FOLDS: usize = 500;

/// The dots and the folds, of which there is at least one.
pub struct Manual {
    /// Every `x` and every `y`, apart because a fold changes only one of them.
    coordinates: [Vec<i32>; 2],
    folds: Vec<Fold>,
}

struct Fold {
    /// 0 for `x` and 1 for `y`.
    axis: usize,
    crease: i32,
}

/// Up to four digits are read as one word, since a branch on their number could not be predicted.
#[inline(always)]
fn coordinate(input: &str) -> Parsed<'_, i32> {
    if let Some(&bytes) = input.as_bytes().first_chunk() {
        let digits = u64::from_le_bytes(bytes) ^ 0x30_3030_3030;
        // Adding 6 carries into a byte's high half if it is over 9.
        let others = (digits | digits.wrapping_add(0x06_0606_0606)) & 0xf0_f0f0_f0f0;
        if let length @ 1..=4 = others.trailing_zeros() / 8 {
            let digits = (digits as u32) << (32 - 8 * length);
            let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
            let value = pairs.wrapping_mul(100 << 16 | 1) >> 16;
            return Ok((&input[length as usize..], value.cast_signed()));
        }
    }
    let (rest, value) = number_in(0..=i32::MAX as u32).parse(input)?;
    Ok((rest, value.cast_signed()))
}

#[inline(always)]
fn dot(input: &str) -> Parsed<'_, (i32, i32)> {
    let (rest, x) = coordinate(input)?;
    let (rest, _) = literal(",").parse(rest)?;
    coordinate(rest).map(|(rest, y)| (rest, (x, y)))
}

fn fold(input: &str) -> Parsed<'_, Fold> {
    let axis = one_byte("`x` or `y`", |byte| b"xy".iter().position(|&axis| axis == byte));
    (literal("fold along "), axis, literal("="), coordinate)
        .map(|(_, axis, _, crease)| Fold { axis, crease })
        .parse(input)
}

/// Reads one dot a line, a blank line, and one fold a line.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Manual> {
    let (dots, (), folds) = parse_all((lines(dot), blank_line, lines(fold)), input)?;
    ensure!(folds.len() <= MOST_FOLDS, "there may be at most {MOST_FOLDS} folds");
    let (xs, ys) = dots.into_iter().unzip();
    Ok(Manual { coordinates: [xs, ys], folds })
}

/// Where each dot is after the first `folds` folds.
fn folded(manual: &Manual, folds: usize) -> Result<impl Iterator<Item = Point>> {
    let mut coordinates = manual.coordinates.clone();
    for (number, &Fold { axis, crease }) in (1..=folds).zip(&manual.folds) {
        ensure!(!coordinates[axis].contains(&crease), "fold {number} runs through a dot");
        for place in &mut coordinates[axis] {
            // A mirrored dot is no further from 0 than it was, so this cannot overflow.
            let mirrored = crease.wrapping_sub(place.wrapping_sub(crease));
            *place = if *place > crease { mirrored } else { *place };
        }
    }
    let [xs, ys] = coordinates;
    Ok(izip!(xs, ys).map(|(x, y)| Point::new(x.into(), y.into())))
}

/// How many dots show after the first fold.
#[aoc(day13, part1)]
pub fn part1(manual: &Manual) -> Result<usize> {
    // One word hashes faster than two.
    let packed = folded(manual, 1)?.map(|dot| (dot.x << 32).wrapping_add(dot.y));
    Ok(packed.collect::<FxHashSet<_>>().len())
}

/// The capitals that show after the last fold.
#[aoc(day13, part2)]
pub fn part2(manual: &Manual) -> Result<String> {
    let dots: Vec<Point> = folded(manual, manual.folds.len())?.collect();
    read_letters(&dots).map_err(Error::other)
}

day!(2021, 13, "Transparent Origami");
