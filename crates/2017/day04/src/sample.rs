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
    // Now and then, two words have the same letters but not equally often.
    if rng.u8(..50) == 0 {
        let [one, other] = [rng.lowercase(), rng.lowercase()];
        words.extend([vec![one, one, other], vec![one, other, other]]);
    }
    rng.shuffle(&mut words);
    words.iter().map(String::from_iter).join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PASSPHRASES * scale).map(|_| passphrase(rng)).join("\n")
}

/// Words of three letters or fewer, from an alphabet of three.
pub fn small(rng: &mut Rng) -> String {
    let word = |rng: &mut Rng| (0..rng.u8(2..=3)).map(|_| rng.char('a'..='c')).collect::<String>();
    let line = |rng: &mut Rng| (0..rng.u8(2..=4)).map(|_| word(rng)).join(" ");
    (0..rng.u8(2..=4)).map(|_| line(rng)).join("\n")
}
