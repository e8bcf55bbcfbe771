//! # [Crab Cups](https://adventofcode.com/2020/day/23)
//!
//! A move lifts the three cups after the current one, and puts them down after the cup with the
//! next lower label. Part 1 makes 100 moves, and part 2 ten million among a million cups.
//!
//! **With a table of which cup follows which, a move is three writes.** A million cups do not fit
//! in the fast caches, though, and each cup's place in the table is known only when the one before
//! it has arrived. So part 2 reads the circle ahead of the game, in many places at once, and plays
//! from that forecast: see `forecast.rs`.
//!
//! Techniques: linked lists, simulation.
//!
//! Limits: the labels are 1 to n in some order, for n from 5 to 9. Samples do not scale.

mod circle;
mod forecast;
mod sample;
#[cfg(test)]
mod tests;

use advent_kernels::HugeTable;
use advent_puzzle::prelude::*;
use circle::Circle;
use itertools::Itertools;
use nom::multi::many1;

/// With fewer, a move would have nowhere to put the lifted cups.
const FEWEST_CUPS: usize = 5;
const MANY_CUPS: usize = 1_000_000;
const MANY_MOVES: usize = 10_000_000;

type Cup = u32;

/// Reads the labels, which are 1 to the number of cups in some order.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Vec<u32>> {
    let label = one_byte("a label from 1 to 9", |byte| {
        char::from(byte).to_digit(10).filter(|&label| label > 0)
    });
    let cups = parse_all(many1(label), input)?;
    for (index, &cup) in cups.iter().enumerate() {
        if cups[..index].contains(&cup) {
            return Err(Error::new(format!("there are two cups labelled {cup}")).at(1, index + 1));
        }
    }
    if let Some(missing) =
        (1..=cups.len().max(FEWEST_CUPS) as Cup).find(|label| !cups.contains(label))
    {
        bail!(
            "there is no cup {missing}: labels run from 1 with no gap, to at least {FEWEST_CUPS}"
        );
    }
    Ok(cups)
}

/// The labels after cup 1, once 100 moves are made.
#[aoc(day23, part1)]
pub fn part1(cups: &[u32]) -> String {
    let mut table = vec![0; cups.len() + 1];
    let mut circle = Circle::new(cups, &mut table);
    for _ in 0..100 {
        circle.make_move();
    }
    circle.after(1).take(cups.len() - 1).join("")
}

/// The product of the two labels after cup 1, for a million cups and ten million moves.
#[aoc(day23, part2)]
pub fn part2(cups: &[u32]) -> Result<u64> {
    let mut table = HugeTable::<u32>::new(MANY_CUPS + 1)?;
    let mut circle = Circle::new(cups, &mut table);
    forecast::play(&mut circle, MANY_MOVES);
    Ok(circle.after(1).take(2).map(u64::from).product())
}

#[aoc(day23, part2, plain)]
fn part2_plain(cups: &[u32]) -> u64 {
    let mut table = vec![0; MANY_CUPS + 1];
    let mut circle = Circle::new(cups, &mut table);
    for _ in 0..MANY_MOVES {
        circle.make_move();
    }
    circle.after(1).take(2).map(u64::from).product()
}

day!(2020, 23, "Crab Cups");
