//! # [Scratchcards](https://adventofcode.com/2023/day/4)
//!
//! A card has winning numbers and numbers of our own. Matches first score points, and then win
//! copies of the cards that follow.
//!
//! **Copies are only ever won from earlier cards, so one pass down the pile counts them all.**
//!
//! Techniques: dynamic programming, parsing.
//!
//! Limits: cards are numbered in order from 1, and have up to 1,000 winning numbers of 32 bits.
//! Answers fit 128 bits. Copies of cards past the last are not won.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::multi::many1;

const MOST_WINNING_NUMBERS: usize = 1000;

/// The two lists on a card.
pub struct Card {
    winning: Vec<u32>,
    ours: Vec<u32>,
}

impl Card {
    fn matches(&self) -> usize {
        self.ours.iter().filter(|number| self.winning.contains(number)).count()
    }
}

/// Spaces pad the columns.
fn padded(input: &str) -> Parsed<'_, u32> {
    number(input.trim_start_matches(' '))
}

fn card(input: &str, expected_id: u32) -> Parsed<'_, Card> {
    let (rest, (_, id, _)) = (literal("Card "), padded, literal(":")).parse(input)?;
    let mut sides = (many1(padded), literal(" | "), separated(" ", padded));
    let (rest, (winning, _, ours)) = sides.parse(rest)?;
    if id != expected_id {
        return Err(reject(input, format!("expected card {expected_id}")));
    }
    if winning.len() > MOST_WINNING_NUMBERS {
        return Err(reject(
            input,
            format!("a card may have {MOST_WINNING_NUMBERS} winning numbers"),
        ));
    }
    Ok((rest, Card { winning, ours }))
}

/// Reads one card a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Card>> {
    let mut id = 0;
    let next_card = |line| {
        id += 1;
        card(line, id)
    };
    parse_all(lines(next_card), input)
}

/// The points, which double with each match after the first.
#[aoc(day4, part1)]
pub fn part1(cards: &[Card]) -> Result<u128> {
    let mut doublings = cards.iter().filter_map(|card| card.matches().checked_sub(1));
    let total =
        doublings.try_fold(0, |total, times| 2_u128.checked_pow(times as u32)?.checked_add(total));
    Ok(total.ok_or("the points do not fit in 128 bits")?)
}

/// How many cards there are in the end.
#[aoc(day4, part2)]
pub fn part2(cards: &[Card]) -> Result<u128> {
    let (mut copies, mut total) = (vec![1_u128; cards.len()], 0_u128);
    for (index, card) in cards.iter().enumerate() {
        let held = copies[index];
        total = total.checked_add(held).ok_or("the number of cards does not fit in 128 bits")?;
        for later in copies[index + 1..].iter_mut().take(card.matches()) {
            *later = later.saturating_add(held);
        }
    }
    Ok(total)
}

day!(
    2023, 4, "Scratchcards",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
