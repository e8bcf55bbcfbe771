//! # [Scrambled Letters and Hash](https://adventofcode.com/2016/day/21)
//!
//! A list of swaps, rotations, reversals and moves scrambles a password. Scramble one, and then
//! unscramble another.
//!
//! **Every operation has a plain opposite but the rotation by a letter's place, which is undone by
//! trying each rotation.** With eight letters exactly one fits. With other lengths there may be
//! none or several, so all are followed.
//!
//! Techniques: simulation, strings, brute force.
//!
//! Limits: a password's letters are all different. At most 100,000 operations, and 100 candidates
//! at a time in part 2, of which exactly one must be left.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::TextParam;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};

const ALLOWED: &str = "different lower-case letters";
const PASSWORD: TextParam = TextParam::new("password", "abcdefgh", ALLOWED, is_password);
const SCRAMBLED: TextParam = TextParam::new("scrambled", "fbgdceah", ALLOWED, is_password);
const MOST_OPERATIONS: usize = 100_000;
const MOST_CANDIDATES: usize = 100;

#[derive(Clone, Copy)]
enum Operation {
    SwapPlaces(usize, usize),
    SwapLetters(u8, u8),
    RotateLeft(usize),
    RotateRight(usize),
    RotateByLetter(u8),
    Reverse(usize, usize),
    Move(usize, usize),
}

/// The operations, in order.
pub struct Scrambler(Vec<Operation>);

fn is_password(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_lowercase())
        && text.bytes().all_unique()
}

impl Operation {
    fn apply(self, mut word: Vec<u8>) -> Result<Vec<u8>> {
        let length = word.len();
        let find = |letter: u8| {
            let place = word.iter().position(|&own| own == letter);
            place.ok_or_else(|| format!("the password has no `{}`", char::from(letter)))
        };
        match self {
            Self::SwapPlaces(x, y) | Self::Reverse(x, y) | Self::Move(x, y)
                if x.max(y) >= length =>
            {
                bail!("the password has no position {}", x.max(y))
            }
            Self::SwapPlaces(x, y) => word.swap(x, y),
            Self::SwapLetters(x, y) => return Self::SwapPlaces(find(x)?, find(y)?).apply(word),
            Self::RotateLeft(steps) => word.rotate_left(steps % length),
            Self::RotateRight(steps) => word.rotate_right(steps % length),
            Self::RotateByLetter(letter) => {
                let place = find(letter)?;
                word.rotate_right((1 + place + usize::from(place >= 4)) % length);
            }
            Self::Reverse(x, y) => word[x.min(y)..=x.max(y)].reverse(),
            Self::Move(from, to) if from < to => word[from..=to].rotate_left(1),
            Self::Move(from, to) => word[to..=from].rotate_right(1),
        }
        Ok(word)
    }

    /// Adds every word that this operation turns into `word`.
    fn undo(self, word: &[u8], sources: &mut Vec<Vec<u8>>) -> Result<()> {
        let opposites = match self {
            Self::RotateLeft(steps) => vec![Self::RotateRight(steps)],
            Self::RotateRight(steps) => vec![Self::RotateLeft(steps)],
            Self::RotateByLetter(_) => (0..word.len()).map(Self::RotateLeft).collect(),
            Self::Move(from, to) => vec![Self::Move(to, from)],
            Self::SwapPlaces(..) | Self::SwapLetters(..) | Self::Reverse(..) => vec![self],
        };
        for opposite in opposites {
            let source = opposite.apply(word.into())?;
            sources.extend((self.apply(source.clone())? == word).then_some(source));
        }
        Ok(())
    }
}

fn operation(input: &str) -> Parsed<'_, Operation> {
    let place = |words| preceded(literal(words), number);
    let lower_case = |byte: u8| byte.is_ascii_lowercase().then_some(byte);
    let letter = |words| preceded(literal(words), one_byte("a lower-case letter", lower_case));
    let steps = |words| delimited(literal(words), number, (literal(" step"), opt(literal("s"))));
    let any = alt((
        (place("swap position "), place(" with position "))
            .map(|(x, y)| Operation::SwapPlaces(x, y)),
        (letter("swap letter "), letter(" with letter "))
            .map(|(x, y)| Operation::SwapLetters(x, y)),
        steps("rotate left ").map(Operation::RotateLeft),
        steps("rotate right ").map(Operation::RotateRight),
        letter("rotate based on position of letter ").map(Operation::RotateByLetter),
        (place("reverse positions "), place(" through ")).map(|(x, y)| Operation::Reverse(x, y)),
        (place("move position "), place(" to position ")).map(|(x, y)| Operation::Move(x, y)),
    ));
    context("an operation", any).parse(input)
}

/// Reads one operation a line.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Scrambler> {
    let operations = parse_all(lines(operation), input)?;
    let count = operations.len();
    ensure!(
        count <= MOST_OPERATIONS,
        "there are {count} operations; the limit is {MOST_OPERATIONS}"
    );
    Ok(Scrambler(operations))
}

/// The password, scrambled.
#[aoc(day21, part1)]
pub fn part1(Scrambler(operations): &Scrambler) -> Result<String> {
    let mut word = PASSWORD.get().into_bytes();
    for (line, operation) in (1..).zip(operations) {
        word = operation.apply(word).map_err(|fault| fault.at(line, 1))?;
    }
    Ok(String::from_utf8(word)?)
}

/// The password that gives the scrambled one.
#[aoc(day21, part2)]
pub fn part2(Scrambler(operations): &Scrambler) -> Result<String> {
    let scrambled = SCRAMBLED.get();
    let mut words = vec![scrambled.clone().into_bytes()];
    for (index, operation) in operations.iter().enumerate().rev() {
        for word in std::mem::take(&mut words) {
            operation.undo(&word, &mut words).map_err(|fault| fault.at(index + 1, 1))?;
        }
        ensure!(
            words.len() <= MOST_CANDIDATES,
            "the candidates are over the limit of {MOST_CANDIDATES}"
        );
    }
    ensure!(words.len() == 1, "{} passwords scramble to `{scrambled}`, and not one", words.len());
    Ok(String::from_utf8(words.remove(0))?)
}

day!(
    2016, 21, "Scrambled Letters and Hash",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&PASSWORD, &SCRAMBLED],
);
