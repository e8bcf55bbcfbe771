//! # [Crab Combat](https://adventofcode.com/2020/day/22)
//!
//! Two players turn up a card each, and the round's winner takes both. In part 2 a round may be
//! settled by a sub-game, and a game that repeats a position, of both decks together, goes to
//! player 1.
//!
//! **A sub-game in which player 1 holds the highest card need not be played.** That card is at
//! least the number of cards, so it never starts a sub-game and is never lost. The game can only
//! end in player 1's win or in a repeat, which is their win too.
//!
//! It does not matter to a sub-game *when* a repeat is noticed. So positions are kept only at ever
//! longer intervals. A game that cycles soon comes back to one of those.
//!
//! Techniques: simulation, recursion, cycle detection.
//!
//! Limits: at most 1,000 cards, all different, from 1 to 2³² − 1. A part stops after 300,000,000
//! rounds and cards dealt. A plain game that never ends fails part 1. Samples do not scale.

mod game;
mod history;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::{preceded, separated_pair};

use crate::game::{Card, End, Game, Rules};

/// A sub-game has at least two cards fewer than its parent, so this also limits their nesting.
const MOST_CARDS: usize = 1000;

/// Each player's cards, from the top.
pub struct Deal([Vec<Card>; 2]);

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

/// The winner's score in the plain game.
#[aoc(day22, part1)]
pub fn part1(deal: &Deal) -> Result<u64> {
    let mut game = Game::new(deal, Rules::Plain);
    match game.play()? {
        End::Won { player } => Ok(score(game.deck(player))),
        End::Repeats { period } => bail!("the game never ends: it repeats every {period} rounds"),
    }
}

/// The winner's score in the recursive game.
#[aoc(day22, part2)]
pub fn part2(deal: &Deal) -> Result<u64> {
    let mut game = Game::new(deal, Rules::Recursive);
    match game.play()? {
        End::Won { player } => Ok(score(game.deck(player))),
        End::Repeats { period } => Ok(score(at_first_repeat(deal, period)?.deck(0))),
    }
}

/// The outermost game is scored where it stops, so there the first repeat must be found exactly.
fn at_first_repeat(deal: &Deal, period: u64) -> Result<Game> {
    let [mut behind, mut ahead] = [(); 2].map(|()| Game::new(deal, Rules::Recursive));
    (0..period).try_for_each(|_| ahead.play_round())?;
    while behind.decks() != ahead.decks() {
        behind.play_round()?;
        ahead.play_round()?;
    }
    Ok(ahead)
}

fn score(deck: &[Card]) -> u64 {
    deck.iter().rev().zip(1..).map(|(&card, place)| u64::from(card) * place).sum()
}

day!(2020, 22, "Crab Combat");
