//! # [Slam Shuffle](https://adventofcode.com/2019/day/22)
//!
//! A deck is shuffled by reversing, cutting and dealing. Part 1 follows one card. Part 2 has a vast
//! deck, shuffled a vast number of times, and asks which card ends up in one place.
//!
//! **Each technique moves the card at `x` to `a * x + b` modulo the deck's size, and so does any
//! series of them.** Repeated squaring gives the many shuffles, and a modular inverse undoes them.
//!
//! Techniques: modular arithmetic.
//!
//! Limits: numbers fit 64 bits. A cut of more than the deck goes round it. The parameters `cards`
//! and `card` set the deck's size, up to 2⁶², and the card or place that is asked about.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::{gcd, mod_inverse, mod_mul};
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::cut;
use nom::sequence::preceded;

const MOST_CARDS: u64 = 1 << 62;
const CARDS: Param<u64> = Param::per_part("cards", [10_007, 119_315_717_514_047], 1..=MOST_CARDS);
/// The card to follow in part 1, and the place to look at in part 2.
const CARD: Param<u64> = Param::per_part("card", [2019, 2020], 0..=MOST_CARDS - 1);
const SHUFFLES: u64 = 101_741_582_076_661;

#[derive(Clone, Copy)]
enum Technique {
    Reverse,
    Cut(i64),
    Deal(u64),
}

/// The techniques of one shuffle.
pub struct Process(Vec<Technique>);

/// Moves the card at `x` to `times * x + plus`.
#[derive(Clone, Copy)]
struct Shuffle {
    times: u64,
    plus: u64,
    deck: u64,
}

impl Shuffle {
    fn place_of(self, card: u64) -> u64 {
        (mod_mul(self.times, card, self.deck) + self.plus) % self.deck
    }

    fn card_at(self, place: u64) -> Option<u64> {
        let inverse = mod_inverse(self.times, self.deck)?;
        Some(mod_mul(place + self.deck - self.plus, inverse, self.deck))
    }

    fn then(self, next: Self) -> Self {
        let times = mod_mul(self.times, next.times, self.deck);
        Self { times, plus: next.place_of(self.plus), ..self }
    }

    fn repeated(self, count: u64) -> Self {
        if count == 0 {
            return Self { times: 1, plus: 0, ..self };
        }
        let even = self.then(self).repeated(count / 2);
        if count % 2 == 1 { even.then(self) } else { even }
    }
}

impl Process {
    fn shuffle(&self, deck: u64) -> Result<Shuffle> {
        let mut shuffle = Shuffle { times: 1, plus: 0, deck };
        for (&technique, line) in self.0.iter().zip(1..) {
            let (times, plus) = match technique {
                Technique::Reverse => (deck - 1, deck - 1),
                Technique::Cut(cards) => (1, deck - cards.rem_euclid(deck as i64) as u64),
                Technique::Deal(increment) if gcd(increment, deck) == 1 => (increment % deck, 0),
                Technique::Deal(_) => {
                    let message = format!("this deals two of the {deck} cards to one place");
                    return Err(Error::new(message).at(line, 1));
                }
            };
            shuffle = shuffle.then(Shuffle { times, plus, deck });
        }
        Ok(shuffle)
    }
}

/// Reads one technique a line.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Process> {
    let technique = alt((
        literal("deal into new stack").map(|_| Technique::Reverse),
        preceded(literal("cut "), cut(number)).map(Technique::Cut),
        preceded(literal("deal with increment "), cut(number)).map(Technique::Deal),
    ));
    parse_all(lines(context("a way to shuffle", technique)), input).map(Process)
}

/// Where card 2019 ends up in the small deck.
#[aoc(day22, part1)]
pub fn part1(process: &Process) -> Result<u64> {
    let (deck, card) = (CARDS.part1(), CARD.part1());
    ensure!(card < deck, "a deck of {deck} has no card {card}; set the parameter `card`");
    Ok(process.shuffle(deck)?.place_of(card))
}

/// The card that ends up in place 2020 of the vast deck.
#[aoc(day22, part2)]
pub fn part2(process: &Process) -> Result<u64> {
    let (deck, place) = (CARDS.part2(), CARD.part2());
    ensure!(place < deck, "a deck of {deck} has no place {place}; set the parameter `card`");
    let shuffles = process.shuffle(deck)?.repeated(SHUFFLES);
    Ok(shuffles.card_at(place).ok_or("the shuffle cannot be undone")?)
}

day!(
    2019, 22, "Slam Shuffle",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&CARDS, &CARD],
);
