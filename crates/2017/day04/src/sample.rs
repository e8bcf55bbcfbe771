//! Passphrases of short words, of which some repeat a word or shuffle one.

use advent_puzzle::Rng;
use itertools::Itertools;

const PASSPHRASES: usize = 512;

fn word(rng: &mut Rng) -> Vec<char> {
    (0..rng.u8(3..=7)).map(|_| rng.lowercase()).collect()
}

fn passphrase(rng: &mut Rng) -> String {
    let mut words: Vec<_> = (0..rng.u8(4..=10)).map(|_| word(rng)).collect();
    if rng.bool() {
        let mut twin = words[0].clone();
        if rng.bool() {
            rng.shuffle(&mut twin);
        }
        words.push(twin);
    }
    rng.shuffle(&mut words);
    words.iter().map(String::from_iter).join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PASSPHRASES * scale).map(|_| passphrase(rng)).join("\n")
}
