//! # [Crab Combat](https://adventofcode.com/2020/day/22)
//!
//! Two players turn up a card each, and the round's winner takes both. In part 2 a round may be
//! settled by a sub-game, and a game that repeats a position, of both decks together, goes to
//! player 1.
//!
//! **A sub-game is a call to the same function, on copied cards and with its own set of positions
//! seen.**
//!
//! Techniques: recursion, simulation, cycle detection.
//!
//! Limits: at most 1,000 cards, all different, from 1 to 2³² − 1. A part stops after 300,000,000
//! rounds and cards dealt, and the plain solver after 50,000 rounds of one game or 500,000,000
//! cards remembered. An ordinary game that never ends fails part 1. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::{HashSet, VecDeque};

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::{preceded, separated_pair};

/// A sub-game has at least two cards fewer than its parent, so this also limits their nesting.
const MOST_CARDS: usize = 1000;
const MOST_ROUNDS_A_GAME: usize = 50_000;
const MOST_CARDS_REMEMBERED: u64 = 500_000_000;

type Card = u32;
/// The two decks, from the top. The players are numbered 0 and 1.
type Decks = [VecDeque<Card>; 2];
/// Says who wins a round, from the cards drawn and the decks that are left.
type Judge = fn([Card; 2], &Decks, &mut Budget) -> Result<usize>;

/// Each player's cards, from the top.
pub struct Deal([Vec<Card>; 2]);

impl Deal {
    fn play(&self, judge: Judge) -> Result<Decks> {
        let mut budget = Budget::new(MOST_CARDS_REMEMBERED).counting("cards remembered");
        play(self.0.clone().map(VecDeque::from), judge, &mut budget)
    }
}

/// The decks when one is empty, or when they are both as they were before.
fn play(mut decks: Decks, judge: Judge, budget: &mut Budget) -> Result<Decks> {
    let mut seen = HashSet::new();
    while decks.iter().all(|deck| !deck.is_empty()) && seen.insert(decks.clone()) {
        ensure!(seen.len() <= MOST_ROUNDS_A_GAME, "a game lasts over {MOST_ROUNDS_A_GAME} rounds");
        budget.spend((decks[0].len() + decks[1].len()) as u64)?;
        let cards = decks.each_mut().map(|deck| deck.pop_front().expect("the deck is not empty"));
        let winner = judge(cards, &decks, budget)?;
        decks[winner].extend([cards[winner], cards[1 - winner]]);
    }
    Ok(decks)
}

/// The first player wins a game that repeats, and so loses only with an empty deck.
fn game_winner(decks: &Decks) -> usize {
    usize::from(decks[0].is_empty())
}

fn higher_card(cards: [Card; 2]) -> usize {
    usize::from(cards[1] > cards[0])
}

fn recursive_round(cards: [Card; 2], decks: &Decks, budget: &mut Budget) -> Result<usize> {
    let counts = cards.map(|card| card as usize);
    if decks[0].len() < counts[0] || decks[1].len() < counts[1] {
        return Ok(higher_card(cards));
    }
    let copies = [0, 1].map(|player| decks[player].range(..counts[player]).copied().collect());
    Ok(game_winner(&play(copies, recursive_round, budget)?))
}

fn score<'a>(deck: impl DoubleEndedIterator<Item = &'a Card>) -> u64 {
    deck.rev().zip(1..).map(|(&card, place)| u64::from(card) * place).sum()
}

/// Reads the two decks. No two cards are equal, as the rules have no ties.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Deal> {
    let deck = |heading| preceded((literal(heading), newline), lines(number_in(1..=Card::MAX)));
    let (first, second) =
        parse_all(separated_pair(deck("Player 1:"), blank_line, deck("Player 2:")), input)?;
    ensure!(first.len() + second.len() <= MOST_CARDS, "the limit is {MOST_CARDS} cards");
    let cards_and_lines = first.iter().zip(2..).chain(second.iter().zip(first.len() + 4..));
    if let Some((card, line)) = cards_and_lines.duplicates_by(|&(card, _)| card).next() {
        return Err(Error::new(format!("card {card} is dealt twice")).at(line, 1));
    }
    Ok(Deal([first, second]))
}

/// The winner's score in the ordinary game.
#[aoc(day22, part1, plain)]
pub fn part1_plain(deal: &Deal) -> Result<u64> {
    let decks = deal.play(|cards, _, _| Ok(higher_card(cards)))?;
    ensure!(decks.iter().any(VecDeque::is_empty), "the game never ends");
    Ok(score(decks[game_winner(&decks)].iter()))
}

/// The winner's score in the recursive game.
#[aoc(day22, part2, plain)]
pub fn part2_plain(deal: &Deal) -> Result<u64> {
    let decks = deal.play(recursive_round)?;
    Ok(score(decks[game_winner(&decks)].iter()))
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(deal: &Deal) -> Result<u64> {
    fast::ordinary_score(deal)
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(deal: &Deal) -> Result<u64> {
    fast::recursive_score(deal)
}

day!(
    2020, 22, "Crab Combat",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
