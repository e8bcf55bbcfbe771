//! Names of three or four words. A third of the rooms are decoys, and one is the North Pole's.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{CHECKSUM, LETTERS, Room, commonest_first, parse, shifted};

const NORTH_POLE: &str = "northpole-object-storage";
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

/// `words` must have at least five different letters.
fn room(rng: &mut Rng, words: &str, is_decoy: bool) -> String {
    let sector = rng.u32(100..1000);
    let name = shifted(words, LETTERS - sector % LETTERS);
    let mut letters = commonest_first(&name);
    if is_decoy {
        letters.extend((b'a'..=b'z').filter(|&letter| !name.contains(char::from(letter))));
        let reach = if rng.bool() { CHECKSUM + 2 } else { letters.len() };
        let wrong = rng.usize(..CHECKSUM);
        letters.swap(wrong, rng.usize(wrong + 1..reach));
    }
    format!("{name}-{sector}[{}]", String::from_utf8_lossy(&letters[..CHECKSUM]))
}

fn list(rng: &mut Rng, count: usize, most_words: usize) -> String {
    let mut rooms = vec![room(rng, NORTH_POLE, false)];
    for _ in 1..count {
        let (length, is_decoy) = (rng.usize(most_words - 1..=most_words), rng.u8(..3) == 0);
        let words = rng.choose_multiple(WORDS, length).into_iter().join("-");
        rooms.push(room(rng, &words, is_decoy));
    }
    rng.shuffle(&mut rooms);
    rooms.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    list(rng, ROOMS * scale, 4)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=4);
    list(rng, count, 2)
}

/// Whether sectors have three digits, names have five different letters and no empty word, and the
/// North Pole's room has its full name.
pub fn is_realistic(input: &str) -> bool {
    let is_usual = |room: &Room<'_>| {
        (100..1000).contains(&room.sector)
            && room.name.strip_suffix('-').is_some_and(|name| !name.split('-').any(str::is_empty))
            && commonest_first(room.name).len() >= CHECKSUM
    };
    parse(input).is_ok_and(|rooms| {
        rooms.iter().all(is_usual)
            && rooms.iter().any(|room| room.decrypted().strip_suffix('-') == Some(NORTH_POLE))
    })
}
