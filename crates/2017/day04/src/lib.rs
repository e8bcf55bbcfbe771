//! # [High-Entropy Passphrases](https://adventofcode.com/2017/day/4)
//!
//! Count the passphrases in which no word comes twice, and then those in which no word is an
//! anagram of another.
//!
//! **Give each letter a weight, and only words of the same total weight can be equal or anagrams.**
//! Other words seldom weigh the same, so few pairs have to be compared letter by letter.
//!
//! Techniques: hashing, strings.
//!
//! Limits: a passphrase has at most 200 words, each of at most 255 lower-case letters.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;

const MOST_WORDS: usize = 200;
/// So that a byte can hold the count of a letter.
const LONGEST_WORD: usize = u8::MAX as usize;

struct Word {
    place: Range<usize>,
    weight: u64,
}

/// The text, and where the words of each passphrase are in it.
pub struct Passphrases {
    text: Vec<u8>,
    words: Vec<Word>,
    lengths: Vec<usize>,
}

impl Passphrases {
    fn count_valid(&self, are_alike: impl Fn(&[u8], &[u8]) -> bool) -> usize {
        let letters = |word: &Word| &self.text[word.place.clone()];
        let clash = |one: &Word, other: &Word| {
            one.weight == other.weight && are_alike(letters(one), letters(other))
        };
        let mut rest = &self.words[..];
        let is_valid = |phrase: &&[Word]| {
            !(1..phrase.len()).any(|end| phrase[..end].iter().any(|word| clash(word, &phrase[end])))
        };
        self.lengths.iter().filter_map(|&length| rest.split_off(..length)).filter(is_valid).count()
    }
}

fn letter_counts(word: &[u8]) -> [u8; 26] {
    let mut counts = [0; 26];
    for letter in word {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}

/// A word of a text that is `total` bytes long.
fn weighed_word(input: &str, total: usize) -> Parsed<'_, Word> {
    let (rest, letters) =
        run_of("a lower-case word", |byte| byte.is_ascii_lowercase()).parse(input)?;
    if letters.len() > LONGEST_WORD {
        return Err(reject(input, format!("the word has over {LONGEST_WORD} letters")));
    }
    let weight = letters.bytes().map(|letter| 1 << (2 * (letter - b'a'))).sum();
    Ok((rest, Word { place: total - input.len()..total - rest.len(), weight }))
}

/// Reads a passphrase a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Passphrases> {
    let mut words = Vec::new();
    let word = (|rest| weighed_word(rest, input.len())).map(|word| words.push(word));
    let lengths = parse_all(lines(separated(" ", word).map(|phrase| phrase.len())), input)?;
    if let Some(index) = lengths.iter().position(|&length| length > MOST_WORDS) {
        return Err(
            Error::new(format!("the passphrase has over {MOST_WORDS} words")).at(index + 1, 1)
        );
    }
    Ok(Passphrases { text: input.into(), words, lengths })
}

/// How many passphrases repeat no word.
#[aoc(day4, part1)]
pub fn part1(phrases: &Passphrases) -> usize {
    phrases.count_valid(|one, other| one == other)
}

/// How many passphrases have no two words of the same letters.
#[aoc(day4, part2)]
pub fn part2(phrases: &Passphrases) -> usize {
    phrases.count_valid(|one, other| letter_counts(one) == letter_counts(other))
}

day!(2017, 4, "High-Entropy Passphrases");
