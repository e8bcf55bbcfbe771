//! # [Two-Factor Authentication](https://adventofcode.com/2016/day/8)
//!
//! Instructions light rectangles in the corner of a small screen, and rotate its rows and columns.
//! How many pixels end up lit, and what do they spell?
//!
//! **The screen has only 300 pixels, so each instruction is simply carried out.**
//!
//! Techniques: simulation, grids.
//!
//! Limits: the parameters `width` and `height` allow a screen of up to 1,000 by 100. No instruction
//! reaches outside it.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Point, read_letters};
use advent_puzzle::prelude::*;
use nom::branch::alt;

const WIDTH: Param<usize> = Param::new("width", 50, 1..=1000);
const HEIGHT: Param<usize> = Param::new("height", 6, 1..=100);

/// One change to the screen.
#[derive(Clone, Copy)]
enum Operation {
    Rectangle { columns: usize, rows: usize },
    RotateRow { y: usize, by: usize },
    RotateColumn { x: usize, by: usize },
}

impl Operation {
    fn apply(self, screen: &mut Grid<bool>) {
        let (width, height) = (screen.width(), screen.height());
        match self {
            Self::Rectangle { columns, rows } => {
                for row in screen.cells_mut().chunks_mut(width).take(rows) {
                    row[..columns].fill(true);
                }
            }
            Self::RotateRow { y, by } => {
                screen.cells_mut()[y * width..][..width].rotate_right(by % width);
            }
            Self::RotateColumn { x, by } => {
                let column: Vec<_> = screen.column(x).copied().collect();
                for (y, pixel) in (by % height..).zip(column) {
                    screen.cells_mut()[y % height * width + x] = pixel;
                }
            }
        }
    }
}

/// The screen as it starts, and what is done to it.
pub struct Card {
    blank: Grid<bool>,
    operations: Vec<Operation>,
}

impl Card {
    fn lit_pixels(&self) -> Vec<Point> {
        let mut screen = self.blank.clone();
        for operation in &self.operations {
            operation.apply(&mut screen);
        }
        screen.find_all(|&is_lit| is_lit).collect()
    }
}

/// Reads one instruction a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Card> {
    let (width, height) = (WIDTH.get(), HEIGHT.get());
    let rectangle = (literal("rect "), number_in(0..=width), literal("x"), number_in(0..=height));
    let rotation =
        |start, lines| (literal(start), number_in(0..=lines - 1), literal(" by "), number);
    let operation = alt((
        rectangle.map(|(_, columns, _, rows)| Operation::Rectangle { columns, rows }),
        rotation("rotate row y=", height).map(|(_, y, _, by)| Operation::RotateRow { y, by }),
        rotation("rotate column x=", width).map(|(_, x, _, by)| Operation::RotateColumn { x, by }),
    ));
    let operations = parse_all(lines(context("`rect` or `rotate`", operation)), input)?;
    Ok(Card { blank: Grid::filled(width, height, false), operations })
}

/// The number of lit pixels.
#[aoc(day8, part1)]
pub fn part1(card: &Card) -> usize {
    card.lit_pixels().len()
}

/// The letters on the screen.
#[aoc(day8, part2)]
pub fn part2(card: &Card) -> Result<String> {
    Ok(read_letters(&card.lit_pixels())?)
}

day!(
    2016, 8, "Two-Factor Authentication",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&WIDTH, &HEIGHT],
    show: show::frames,
);
