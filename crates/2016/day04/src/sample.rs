//! Names of three or four words. A third of the rooms are decoys, and one is the North Pole's.

use std::cmp::Reverse;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{CHECKSUM, encrypted};

const ROOMS: usize = 1000;
const WORDS: [&str; 12] = [
    "marzipan",
    "whistling",
    "bonnet",
    "daffodil",
    "juggling",
    "workroom",
    "quilted",
    "lantern",
    "archive",
    "experimental",
    "pantry",
    "burrow",
];

fn room(rng: &mut Rng, words: &[&str], is_decoy: bool) -> String {
    let sector = rng.usize(100..1000);
    let name = words.iter().map(|word| encrypted(word, sector)).join("-");
    let mut letters = ('a'..='z').collect_vec();
    letters.sort_by_cached_key(|&letter| Reverse(name.matches(letter).count()));
    if is_decoy {
        letters.swap(rng.usize(..CHECKSUM), rng.usize(CHECKSUM..26));
    }
    format!("{name}-{sector}[{}]", String::from_iter(&letters[..CHECKSUM]))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut rooms = vec![room(rng, &["northpole", "object", "storage"], false)];
    for _ in 1..ROOMS * scale {
        let (length, is_decoy) = (rng.usize(3..=4), rng.u8(..3) == 0);
        let words = rng.choose_multiple(WORDS, length);
        rooms.push(room(rng, &words, is_decoy));
    }
    rng.shuffle(&mut rooms);
    rooms.join("\n")
}
