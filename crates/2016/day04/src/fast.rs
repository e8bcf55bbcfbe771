//! Checks a checksum without sorting, and searches names without decrypting them.

use std::array;

use crate::{CHECKSUM, LETTERS, Room, WANTED, shifted};

const ALPHABET: usize = LETTERS as usize;

/// A checksum is right if its letters fall in rank, and no other ranks as high as its last.
pub fn is_real(room: &Room<'_>) -> bool {
    // One more use of a letter outweighs any place in the alphabet.
    let mut ranks: [u32; ALPHABET] = array::from_fn(|letter| LETTERS - 1 - letter as u32);
    for letter in room.name.bytes().filter(u8::is_ascii_lowercase) {
        ranks[usize::from(letter - b'a')] += LETTERS;
    }
    let listed = room.checksum.map(|letter| ranks[usize::from(letter - b'a')]);
    let last = listed[CHECKSUM - 1];
    let is_in_name = last >= LETTERS;
    is_in_name
        && listed.is_sorted_by(|one, next| one > next)
        && ranks.iter().filter(|&&rank| rank >= last).count() == CHECKSUM
}

/// The real rooms whose names hold the wanted word, which has only 26 encrypted forms.
pub fn wanted_rooms<'a>(rooms: &'a [Room<'a>]) -> impl Iterator<Item = &'a Room<'a>> {
    let forms: [_; ALPHABET] = array::from_fn(|sector| shifted(WANTED, LETTERS - sector as u32));
    rooms.iter().filter(move |room| {
        room.name.contains(&forms[(room.sector % LETTERS) as usize]) && is_real(room)
    })
}
