//! # [Fractal Art](https://adventofcode.com/2017/day/21)
//!
//! A picture grows by being cut into squares, 2 × 2 if its side is even and 3 × 3 if not, each of
//! which a book of rules replaces with one a size larger. A rule also fits its pattern turned or
//! flipped. Count the lit pixels after 5 rounds, and after 18.
//!
//! **Every three rounds a 3 × 3 square becomes nine that grow on their own, so count the squares of
//! each kind.** A side goes from 3 to 4, 6 and 9, and no cut crosses the border between two of the
//! original squares. There are few kinds, because all but the first come out of the six rules for 2
//! × 2 squares.
//!
//! Techniques: counting by kind.
//!
//! Limits: rules for the same pattern, turned or flipped, must agree. A missing rule is an error
//! only for a part that needs it. At most 100 rounds.

mod picture;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

use self::picture::{Picture, Square};

/// The picture that every run starts from.
const SEED: Square = Square { side: 3, pixels: 0b111_100_010 };
const MOST_ROUNDS: u32 = 100;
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

    /// The picture that a 3 × 3 square becomes in up to three rounds.
    fn grow(&self, square: Square, rounds: u32) -> Result<Picture> {
        (0..rounds).try_fold(square.into(), |picture: Picture, _| {
            picture.enhanced(|square| self.replacement(square))
        })
    }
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

/// The lit pixels after this many rounds.
pub fn lit_after(book: &Book, rounds: u32) -> Result<u128> {
    ensure!(rounds <= MOST_ROUNDS, "{rounds} rounds are asked for; the limit is {MOST_ROUNDS}");
    // Each kind of square that has come up, with the places in this list of the nine it becomes.
    let mut kinds = vec![SEED];
    let mut offspring: Vec<[usize; 9]> = Vec::new();
    let mut counts = vec![1_u128];
    for _ in 0..rounds / 3 {
        for parent in offspring.len()..kinds.len() {
            let picture = book.grow(kinds[parent], 3)?;
            offspring.push(std::array::from_fn(|ninth| {
                let child = picture.square(3, ninth % 3, ninth / 3);
                kinds.iter().position(|&kind| kind == child).unwrap_or_else(|| {
                    kinds.push(child);
                    kinds.len() - 1
                })
            }));
        }
        let parents = std::mem::replace(&mut counts, vec![0; kinds.len()]);
        for (children, count) in offspring.iter().zip(parents) {
            for &child in children {
                counts[child] += count;
            }
        }
    }
    let present = kinds.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    present.map(|(kind, count)| Ok(count * u128::from(book.grow(kind, rounds % 3)?.lit()))).sum()
}

/// The lit pixels after 5 rounds.
#[aoc(day21, part1)]
pub fn part1(book: &Book) -> Result<u128> {
    lit_after(book, STEPS.part1())
}

/// The lit pixels after 18 rounds.
#[aoc(day21, part2)]
pub fn part2(book: &Book) -> Result<u128> {
    lit_after(book, STEPS.part2())
}

day!(2017, 21, "Fractal Art", show: show::frames, params: &[&STEPS]);
