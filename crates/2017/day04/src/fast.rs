//! Gives each word a weight that words which are alike must share. Other words seldom weigh the
//! same, so few pairs have to be compared letter by letter.

use crate::Passphrase;

fn count_valid(
    phrases: &[Passphrase<'_>],
    weigh: impl Fn(&[u8]) -> u64,
    are_alike: impl Fn(&str, &str) -> bool,
) -> usize {
    let mut weights = Vec::new();
    let is_valid = |Passphrase(words): &&Passphrase<'_>| {
        weights.clear();
        words.iter().all(|word| {
            let weight = weigh(word.as_bytes());
            let mut earlier = weights.iter().zip(words);
            let clashes = earlier.any(|(&same, other)| same == weight && are_alike(word, other));
            weights.push(weight);
            !clashes
        })
    };
    phrases.iter().filter(is_valid).count()
}

fn letter_counts(word: &str) -> [u8; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}

pub fn without_repeats(phrases: &[Passphrase<'_>]) -> usize {
    let ends = |word: &[u8]| u64::from(word[0]) << 8 | u64::from(word[word.len() - 1]);
    count_valid(phrases, ends, |one, other| one == other)
}

pub fn without_anagrams(phrases: &[Passphrase<'_>]) -> usize {
    let weight = |word: &[u8]| word.iter().map(|letter| 1_u64 << (2 * (letter - b'a'))).sum();
    count_valid(phrases, weight, |one, other| letter_counts(one) == letter_counts(other))
}
