//! # [Two Steps Forward](https://adventofcode.com/2016/day/17)
//!
//! In a square of 4 × 4 rooms, the MD5 digest of a passcode and the path so far says which doors
//! are open. Find the shortest path to the far corner, and the length of the longest.
//!
//! **All paths take their next step together, so that their digests can be worked out side by
//! side.** Each carries its hash so far, and so costs the same however long it is.
//!
//! Techniques: breadth-first search, MD5, vector code.
//!
//! Limits: the passcode is printable ASCII without spaces. At most 20 million paths are tried. Part
//! 1 refuses a tie for the shortest path. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_kernels::md5::{Message, digests};
use advent_puzzle::prelude::*;

const SIDE: u8 = 4;
const VAULT: (u8, u8) = (SIDE - 1, SIDE - 1);
/// In the order of the digest's digits.
const DOORS: [(u8, i8, i8); 4] = [(b'U', 0, -1), (b'D', 0, 1), (b'L', -1, 0), (b'R', 1, 0)];
const LOWEST_OPEN_DIGIT: u128 = 0xb;
const MOST_PATHS: usize = 20_000_000;

/// What comes before each path.
pub struct Passcode(Message);

/// Follows all paths, and shows `arrive` those that reach the vault, shortest first. Once it says
/// so, it is shown no longer ones. `extend` makes whatever is to be remembered of a path.
fn explore<Trail: Default>(
    Passcode(passcode): &Passcode,
    extend: impl Fn(&Trail, u8) -> Trail,
    mut arrive: impl FnMut(Trail) -> bool,
) -> Result<()> {
    let (mut messages, mut walkers) =
        (vec![passcode.clone()], vec![((0_u8, 0_u8), Trail::default())]);
    let (mut next_messages, mut next_walkers, mut paths) = (Vec::new(), Vec::new(), 0);
    let mut has_seen_enough = false;
    while !has_seen_enough && !walkers.is_empty() {
        paths += walkers.len();
        ensure!(paths <= MOST_PATHS, "there are over {MOST_PATHS} paths, which is the limit");
        for ((message, digest), ((x, y), trail)) in
            messages.iter().zip(digests(&messages)).zip(&walkers)
        {
            for (place, (letter, right, down)) in DOORS.into_iter().enumerate() {
                let room = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
                if room.0.max(room.1) >= SIDE
                    || digest >> (124 - 4 * place) & 0xf < LOWEST_OPEN_DIGIT
                {
                    continue;
                }
                if room == VAULT {
                    has_seen_enough |= arrive(extend(trail, letter));
                } else {
                    next_messages.push(message.then([letter]));
                    next_walkers.push((room, extend(trail, letter)));
                }
            }
        }
        (messages, next_messages, walkers, next_walkers) =
            (next_messages, messages, next_walkers, walkers);
        next_messages.clear();
        next_walkers.clear();
    }
    Ok(())
}

/// Reads the passcode.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Passcode> {
    let passcode = parse_all(run_of("a passcode", |byte| byte.is_ascii_graphic()), input)?;
    Ok(Passcode(Message::new(passcode)))
}

/// The shortest path to the vault.
#[aoc(day17, part1)]
pub fn part1(passcode: &Passcode) -> Result<String> {
    let mut shortest = Vec::new();
    let spell = |path: &String, letter| format!("{path}{}", char::from(letter));
    explore(passcode, spell, |path| {
        shortest.push(path);
        true
    })?;
    ensure!(shortest.len() < 2, "{} paths tie for the shortest", shortest.len());
    Ok(shortest.pop().ok_or("no path reaches the vault")?)
}

/// The length of the longest.
#[aoc(day17, part2)]
pub fn part2(passcode: &Passcode) -> Result<usize> {
    let mut longest = None;
    explore(
        passcode,
        |length: &usize, _| length + 1,
        |length| {
            longest = Some(length);
            false
        },
    )?;
    Ok(longest.ok_or("no path reaches the vault")?)
}

day!(2016, 17, "Two Steps Forward");
