//! # [High-Entropy Passphrases](https://adventofcode.com/2017/day/4)
//!
//! Count the passphrases in which no word comes twice, and then those in which no word is an
//! anagram of another.
//!
//! **Anagrams are equal once their letters are sorted, so both parts look for a repeat.**
//!
//! Techniques: hashing, sorting, strings.
//!
//! Limits: a passphrase has at most 200 words, each of at most 255 lower-case letters.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_WORDS: usize = 200;
/// So that a byte can hold the count of a letter.
const LONGEST_WORD: usize = u8::MAX as usize;

/// The words of one line.
pub struct Passphrase<'a>(Vec<&'a str>);

/// The same for all anagrams of a word, and for no other word.
fn sorted_letters(word: &str) -> Vec<u8> {
    word.bytes().sorted().collect()
}

fn short_word(input: &str) -> Parsed<'_, &str> {
    let (rest, word) =
        run_of("a lower-case word", |byte| byte.is_ascii_lowercase()).parse(input)?;
    if word.len() > LONGEST_WORD {
        return Err(reject(input, format!("the word has over {LONGEST_WORD} letters")));
    }
    Ok((rest, word))
}

fn passphrase(input: &str) -> Parsed<'_, Passphrase<'_>> {
    let (rest, words) = separated(" ", short_word).parse(input)?;
    if words.len() > MOST_WORDS {
        return Err(reject(input, format!("the passphrase has over {MOST_WORDS} words")));
    }
    Ok((rest, Passphrase(words)))
}

/// Reads a passphrase a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Passphrase<'_>>> {
    parse_all(lines(passphrase), input)
}

/// How many passphrases repeat no word.
#[aoc(day4, part1, plain)]
pub fn part1_plain(phrases: &[Passphrase<'_>]) -> usize {
    phrases.iter().filter(|phrase| phrase.0.iter().all_unique()).count()
}

/// How many passphrases have no two words of the same letters.
#[aoc(day4, part2, plain)]
pub fn part2_plain(phrases: &[Passphrase<'_>]) -> usize {
    let is_valid = |words: &[&str]| words.iter().copied().map(sorted_letters).all_unique();
    phrases.iter().filter(|phrase| is_valid(&phrase.0)).count()
}

/// Part 1, tuned.
#[aoc(day4, part1)]
pub fn part1(phrases: &[Passphrase<'_>]) -> usize {
    fast::without_repeats(phrases)
}

/// Part 2, tuned.
#[aoc(day4, part2)]
pub fn part2(phrases: &[Passphrase<'_>]) -> usize {
    fast::without_anagrams(phrases)
}

day!(
    2017, 4, "High-Entropy Passphrases",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
