//! # [Crab Cups](https://adventofcode.com/2020/day/23)
//!
//! A move lifts the three cups after the current one, and puts them down after the cup with the
//! next lower label. Part 1 makes 100 moves, and part 2 ten million among a million cups.
//!
//! **With a table of which cup follows which, a move is three writes.**
//!
//! Techniques: linked lists, simulation.
//!
//! Limits: the labels are 1 to n in some order, for n from 5 to 9. `steps` sets the number of
//! moves, up to 100 million. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::multi::many1;

/// With fewer, a move would have nowhere to put the lifted cups.
const FEWEST_CUPS: usize = 5;
const MANY_CUPS: usize = 1_000_000;
const MOVES: Param<usize> = Param::per_part("steps", [100, 10_000_000], 0..=100_000_000);

type Cup = u32;

/// The cups, as a linked list in a table.
struct Circle<'a> {
    /// The cup clockwise of each cup. There is no cup 0.
    next: &'a mut [Cup],
    current: Cup,
}

impl<'a> Circle<'a> {
    /// The `first` cups, and then further ones in order until the table is full.
    fn new(first: &[Cup], next: &'a mut [Cup]) -> Self {
        let further = first.len() as Cup + 1..next.len() as Cup;
        for (cup, following) in
            first.iter().copied().chain(further).chain([first[0]]).tuple_windows()
        {
            next[cup as usize] = following;
        }
        Self { next, current: first[0] }
    }

    fn following(&self, cup: Cup) -> Cup {
        self.next[cup as usize]
    }

    /// The cups clockwise of `cup`, round and round.
    fn after(&self, cup: Cup) -> impl Iterator<Item = Cup> {
        successors(Some(cup), |&cup| Some(self.following(cup))).skip(1)
    }

    /// Makes a move, and gives the cups that followed the current one.
    fn make_move(&mut self) -> [Cup; 4] {
        let mut cup = self.current;
        let [first, second, third, upcoming] = [(); 4].map(|()| {
            cup = self.following(cup);
            cup
        });
        self.splice([self.current, first, second, third, upcoming]);
        [first, second, third, upcoming]
    }

    /// Makes a move, given the five cups from the current one on.
    #[inline(always)]
    fn splice(&mut self, [current, first, second, third, upcoming]: [Cup; 5]) {
        let mut destination = current;
        loop {
            destination =
                if destination > 1 { destination - 1 } else { self.next.len() as Cup - 1 };
            if destination != first && destination != second && destination != third {
                break;
            }
        }
        self.next[current as usize] = upcoming;
        self.next[third as usize] = std::mem::replace(&mut self.next[destination as usize], first);
        self.current = upcoming;
    }
}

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
    for _ in 0..MOVES.part1() {
        circle.make_move();
    }
    circle.after(1).take(cups.len() - 1).join("")
}

/// The product of the two labels after cup 1, for a million cups and ten million moves.
#[aoc(day23, part2, plain)]
pub fn part2_plain(cups: &[u32]) -> u64 {
    let mut table = vec![0; MANY_CUPS + 1];
    let mut circle = Circle::new(cups, &mut table);
    for _ in 0..MOVES.part2() {
        circle.make_move();
    }
    circle.after(1).take(2).map(u64::from).product()
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(cups: &[u32]) -> Result<u64> {
    fast::product_after(cups, MOVES.part2())
}

day!(2020, 23, "Crab Cups", lesson: include_str!("../README.md"), params: &[&MOVES]);
