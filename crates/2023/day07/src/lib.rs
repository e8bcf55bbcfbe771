//! # [Camel Cards](https://adventofcode.com/2023/day/7)
//!
//! Rank hands of five cards by their type and then card by card, and add up rank times bid. In part
//! 2 each `J` is a joker: wild, but the weakest card.
//!
//! **Count each card: the largest count, and then how few different cards there are, put the types
//! in order. Jokers do best by joining the largest count.** The type and the cards then make one
//! number to sort by.
//!
//! Techniques: sorting, counting by kind.
//!
//! Limits: bids fit 32 bits. Equal hands rank in the order in which they are listed.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const CARDS: &[u8] = b"23456789TJQKA";
/// Weaker than the cards, whose strengths run from 1.
const JOKER: u8 = 0;
const JACK: u8 = 10;

/// Five cards, by strength, and a bid.
pub struct Hand {
    cards: [u8; 5],
    bid: u32,
}

/// A number that is larger for a stronger hand. Its digits, in base 16, are the things to compare.
fn strength(cards: [u8; 5]) -> u32 {
    let mut counts = [0_u8; CARDS.len() + 1];
    let (mut jokers, mut largest, mut different) = (0, 0, 0);
    for card in cards {
        if card == JOKER {
            jokers += 1;
        } else {
            let count = &mut counts[usize::from(card)];
            *count += 1;
            largest = largest.max(*count);
            different += u8::from(*count == 1);
        }
    }
    // Five jokers stand for one kind of card.
    let kind = [largest + jokers, 5 - different.max(1)];
    kind.into_iter().chain(cards).fold(0, |strength, digit| 16 * strength + u32::from(digit))
}

fn winnings(hands: &[Hand], jack: u8) -> u128 {
    let read = |card| if card == JACK { jack } else { card };
    let mut ranked: Vec<_> =
        hands.iter().map(|hand| (strength(hand.cards.map(read)), hand.bid)).collect();
    ranked.sort_by_key(|&(strength, _)| strength);
    ranked.iter().zip(1..).map(|(&(_, bid), rank)| rank * u128::from(bid)).sum()
}

fn card(input: &str) -> Parsed<'_, u8> {
    let strength = |byte| CARDS.iter().position(|&card| card == byte).map(|index| index as u8 + 1);
    one_byte("a card", strength).parse(input)
}

/// Reads one hand and its bid a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Vec<Hand>> {
    let hand = ((card, card, card, card, card), literal(" "), number);
    parse_all(lines(hand.map(|(cards, _, bid)| Hand { cards: cards.into(), bid })), input)
}

/// The total winnings with jacks.
#[aoc(day7, part1)]
pub fn part1(hands: &[Hand]) -> u128 {
    winnings(hands, JACK)
}

/// The total winnings with jokers.
#[aoc(day7, part2)]
pub fn part2(hands: &[Hand]) -> u128 {
    winnings(hands, JOKER)
}

day!(
    2023, 7, "Camel Cards",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
