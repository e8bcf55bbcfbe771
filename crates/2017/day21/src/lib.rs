//! # [Fractal Art](https://adventofcode.com/2017/day/21)
//!
//! A picture grows by being cut into squares, 2 × 2 if its side is even and 3 × 3 if not, each of
//! which a book of rules replaces with one a size larger. A rule also fits its pattern turned or
//! flipped. Count the lit pixels after 5 rounds, and after 18.
//!
//! **Turn and flip the rules and not the picture, then draw every round in full.** The tuned solver
//! only counts the 3 × 3 squares of each kind.
//!
//! Techniques: simulation, grids, counting by kind.
//!
//! Limits: rules for the same pattern, turned or flipped, must agree. A missing rule is an error
//! only for a part that needs it. At most 100 rounds, or 21 for the plain solver.

mod fast;
mod sample;
mod show;
mod square;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

use self::square::{Square, points};

/// The picture that every run starts from.
const SEED: Square = Square { side: 3, pixels: 0b111_100_010 };
const MOST_ROUNDS: u32 = 100;
/// The side is then 6,561.
const MOST_PLAIN_ROUNDS: u32 = 21;
const STEPS: Param<u32> = Param::per_part("steps", [5, 18], 0..=MOST_ROUNDS);

/// The enhancement rules.
#[derive(Debug)]
pub struct Book {
    /// The pixels that replace a square, by its [`Square::kind`].
    rules: Vec<Option<u16>>,
}

impl Book {
    fn replacement(&self, square: Square) -> Result<Square> {
        match self.rules[square.kind()] {
            Some(pixels) => Ok(Square { side: square.side + 1, pixels }),
            None => bail!("no rule matches `{square}`"),
        }
    }

    /// The picture after one more round.
    fn enhanced(&self, art: &Grid<bool>) -> Result<Grid<bool>> {
        let side = if art.width().is_multiple_of(2) { 2 } else { 3 };
        let across = art.width() / side;
        let mut larger = Grid::filled(across * (side + 1), across * (side + 1), false);
        for place in points(across) {
            let square = self.replacement(Square::cut(art, place * side as i64, side))?;
            for pixel in points(square.side) {
                larger[place * square.side as i64 + pixel] = square.is_lit(pixel);
            }
        }
        Ok(larger)
    }

    fn lit_after(&self, rounds: u32) -> Result<u128> {
        ensure!(
            rounds <= MOST_PLAIN_ROUNDS,
            "the plain solver draws at most {MOST_PLAIN_ROUNDS} rounds"
        );
        let mut art = first_picture();
        for _ in 0..rounds {
            art = self.enhanced(&art)?;
        }
        Ok(art.find_all(|&is_lit| is_lit).count() as u128)
    }
}

fn first_picture() -> Grid<bool> {
    Grid::from_fn(SEED.side, SEED.side, |pixel| SEED.is_lit(pixel))
}

/// Reads one rule a line.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Book> {
    let mut rules = vec![None; Square::KINDS];
    let add_rule = |line| {
        let is_small = str::as_bytes(line).get(2) == Some(&b'/');
        let (rest, (pattern, _, replacement)) = if is_small {
            (Square::parse::<2>, literal(" => "), Square::parse::<3>).parse(line)?
        } else {
            (Square::parse::<3>, literal(" => "), Square::parse::<4>).parse(line)?
        };
        if *rules[pattern.kind()].get_or_insert(replacement.pixels) != replacement.pixels {
            return Err(reject(
                line,
                format!("an earlier rule turns `{pattern}` into something else"),
            ));
        }
        Ok((rest, ()))
    };
    parse_all(for_each_line(add_rule, |()| ()), input)?;
    Ok(Book { rules })
}

/// The lit pixels after 5 rounds.
#[aoc(day21, part1, plain)]
pub fn part1_plain(book: &Book) -> Result<u128> {
    book.lit_after(STEPS.part1())
}

/// The lit pixels after 18 rounds.
#[aoc(day21, part2, plain)]
pub fn part2_plain(book: &Book) -> Result<u128> {
    book.lit_after(STEPS.part2())
}

/// Part 1, tuned.
#[aoc(day21, part1)]
pub fn part1(book: &Book) -> Result<u128> {
    fast::lit_after(book, STEPS.part1())
}

/// Part 2, tuned.
#[aoc(day21, part2)]
pub fn part2(book: &Book) -> Result<u128> {
    fast::lit_after(book, STEPS.part2())
}

day!(
    2017, 21, "Fractal Art",
    lesson: include_str!("../README.md"),
    show: show::frames,
    params: &[&STEPS],
);
