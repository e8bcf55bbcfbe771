//! # [High-Entropy Passphrases](https://adventofcode.com/2017/day/4)
//!
//! Count the passphrases in which no word comes twice, and then those in which no word is an anagram
//! of another.
//!
//! **Two words are anagrams when they have the same count of each letter.** So both parts look for
//! a repeated key: the word itself, or its counts.
//!
//! Techniques: hashing, strings.
//!
//! Limits: a word has at most 255 letters, all lower-case.

mod sample;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use advent_puzzle::prelude::*;
use nom::combinator::recognize;
use rustc_hash::FxHashSet;

/// So that a byte can hold the count of a letter.
const LONGEST_WORD: usize = u8::MAX as usize;

/// Words with a space between them.
pub struct Passphrase(Vec<u8>);

fn letter_counts(word: &[u8]) -> [u8; 26] {
    let mut counts = [0; 26];
    for letter in word {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}

fn count_valid<'a, K: Hash + Eq>(phrases: &'a [Passphrase], key: impl Fn(&'a [u8]) -> K) -> usize {
    let mut seen = FxHashSet::default();
    let is_valid = |phrase: &&'a Passphrase| {
        seen.clear();
        phrase.0.split(|&byte| byte == b' ').all(|word| seen.insert(key(word)))
    };
    phrases.iter().filter(is_valid).count()
}

fn short_word(input: &str) -> Parsed<'_, ()> {
    let (rest, word) =
        run_of("a lower-case word", |byte| byte.is_ascii_lowercase()).parse(input)?;
    if word.len() > LONGEST_WORD {
        return Err(reject(input, format!("the word has over {LONGEST_WORD} letters")));
    }
    Ok((rest, ()))
}

/// Reads a passphrase a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Passphrase>> {
    let passphrase =
        recognize(separated(" ", short_word)).map(|text: &str| Passphrase(text.into()));
    parse_all(lines(passphrase), input)
}

/// How many passphrases repeat no word.
#[aoc(day4, part1)]
pub fn part1(phrases: &[Passphrase]) -> usize {
    count_valid(phrases, |word| word)
}

/// How many passphrases have no two words of the same letters.
#[aoc(day4, part2)]
pub fn part2(phrases: &[Passphrase]) -> usize {
    count_valid(phrases, letter_counts)
}

day!(2017, 4, "High-Entropy Passphrases");
