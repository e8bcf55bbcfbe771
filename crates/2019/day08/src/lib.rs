//! # [Space Image Format](https://adventofcode.com/2019/day/8)
//!
//! A line of digits holds the layers of a picture. Part 1 is a checksum of the layer with the
//! fewest zeros, and part 2 reads the letters that the layers show together.
//!
//! **Each pixel has the colour of the first layer in which it is not transparent.**
//!
//! Techniques: strings, grids.
//!
//! Limits: layers of up to 10,000 by 10,000. Part 1 takes the first of layers that tie.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Point, read_letters};
use advent_puzzle::prelude::*;

const WIDTH: Param<usize> = Param::new("width", 25, 1..=10_000);
const HEIGHT: Param<usize> = Param::new("height", 6, 1..=10_000);

const RED: u8 = b'0';
const GREEN: u8 = b'1';
const CLEAR: u8 = b'2';

/// The digits of all the layers, and a layer's size.
pub struct Image {
    digits: Vec<u8>,
    width: usize,
    area: usize,
}

/// Reads one line of digits.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Image> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    let (width, height, count) = (WIDTH.get(), HEIGHT.get(), digits.len());
    let area = width * height;
    ensure!(count % area == 0, "{count} digits do not make whole layers of {width} by {height}");
    Ok(Image { digits: digits.into(), width, area })
}

/// The ones times the twos in the layer with the fewest zeros.
#[aoc(day8, part1)]
pub fn part1(image: &Image) -> u64 {
    let count =
        |layer: &[u8], wanted| layer.iter().map(|&digit| u64::from(digit == wanted)).sum::<u64>();
    let layer = image.digits.chunks(image.area).min_by_key(|layer| count(layer, RED));
    layer.map_or(0, |layer| count(layer, GREEN) * count(layer, CLEAR))
}

/// The letters in the picture.
#[aoc(day8, part2)]
pub fn part2(image: &Image) -> Result<String> {
    let mut dots = Vec::new();
    for pixel in 0..image.area {
        let mut places = (pixel..image.digits.len()).step_by(image.area);
        let Some(place) = places.find(|&place| image.digits[place] != CLEAR) else { continue };
        match image.digits[place] {
            RED => {}
            GREEN => {
                dots.push(Point::new((pixel % image.width) as i64, (pixel / image.width) as i64));
            }
            _ => return Err(Error::new("a colour must be 0, 1 or 2").at(1, place + 1)),
        }
    }
    Ok(read_letters(&dots)?)
}

day!(
    2019, 8, "Space Image Format",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&WIDTH, &HEIGHT],
);
