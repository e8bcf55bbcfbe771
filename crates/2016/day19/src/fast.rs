//! One more elf moves the winner on by a place or two, so the answer follows from the nearest power
//! of 2 or 3 below.
//!
//! After the first turn the circle is the one that has an elf fewer, starting further round. When
//! the next elf goes out that adds two places, and wraps at each power of 2. When the one opposite
//! does it adds one, or two once the winner is past that elf, and wraps after each power of 3.

pub fn last_when_next_goes(elves: u64) -> u64 {
    2 * (elves - 2_u64.pow(elves.ilog2())) + 1
}

pub fn last_when_opposite_goes(elves: u64) -> u64 {
    let power = 3_u64.pow(elves.ilog(3));
    match elves - power {
        0 => elves,
        beyond => beyond + beyond.saturating_sub(power),
    }
}
