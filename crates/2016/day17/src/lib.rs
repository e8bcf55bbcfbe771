//! # [Two Steps Forward](https://adventofcode.com/2016/day/17)
//!
//! In a square of 4 × 4 rooms, the MD5 digest of a passcode and the path so far says which doors
//! are open. Find the shortest path to the far corner, and the length of the longest.
//!
//! **The path is the state, so walk every path, shortest first, until each has reached the vault or
//! a dead end.**
//!
//! Techniques: breadth-first search, MD5, vector code.
//!
//! Limits: the passcode is printable ASCII without spaces. At most 20 million paths are tried, and
//! the plain solver hashes at most a billion bytes. Part 1 refuses a tie for the shortest path.
//! Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_kernels::md5::Message;
use advent_puzzle::prelude::*;

const SIDE: u8 = 4;
const VAULT: Room = (SIDE - 1, SIDE - 1);
/// In the order of the digest's digits.
const DOORS: [(u8, i8, i8); 4] = [(b'U', 0, -1), (b'D', 0, 1), (b'L', -1, 0), (b'R', 1, 0)];
const LOWEST_OPEN_DIGIT: u128 = 0xb;
const MOST_BYTES: u64 = 1_000_000_000;
const NO_PATH: &str = "no path reaches the vault";

/// A column and a row.
type Room = (u8, u8);

/// What comes before each path.
pub struct Passcode(String);

/// A path, and the room where it ends.
#[derive(Default)]
struct Walk {
    path: String,
    room: Room,
}

/// The letter and the next room for each door that a digest leaves open.
#[inline]
fn open_doors((x, y): Room, digest: u128) -> impl Iterator<Item = (u8, Room)> {
    DOORS.into_iter().enumerate().filter_map(move |(place, (letter, right, down))| {
        let room = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        let digit = digest >> (124 - 4 * place) & 0xf;
        (room.0.max(room.1) < SIDE && digit >= LOWEST_OPEN_DIGIT).then_some((letter, room))
    })
}

/// The paths to the vault, shortest first. Those longer than the first are left out unless `all`.
fn paths_to_vault(Passcode(passcode): &Passcode, all: bool) -> Result<Vec<String>> {
    let (mut walks, mut arrived) = (vec![Walk::default()], Vec::new());
    let mut budget = Budget::new(MOST_BYTES).counting("bytes hashed");
    while !walks.is_empty() && (all || arrived.is_empty()) {
        for walk in std::mem::take(&mut walks) {
            let text = format!("{passcode}{}", walk.path);
            budget.spend(text.len() as u64)?;
            for (letter, room) in open_doors(walk.room, Message::new(text).digest()) {
                let path = format!("{}{}", walk.path, char::from(letter));
                if room == VAULT {
                    arrived.push(path);
                } else {
                    walks.push(Walk { path, room });
                }
            }
        }
    }
    Ok(arrived)
}

fn only(mut shortest: Vec<String>) -> Result<String> {
    ensure!(shortest.len() < 2, "{} paths tie for the shortest", shortest.len());
    Ok(shortest.pop().ok_or(NO_PATH)?)
}

/// Reads the passcode.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Passcode> {
    let passcode = parse_all(run_of("a passcode", |byte| byte.is_ascii_graphic()), input)?;
    Ok(Passcode(passcode.into()))
}

/// The shortest path to the vault.
#[aoc(day17, part1, plain)]
pub fn part1_plain(passcode: &Passcode) -> Result<String> {
    only(paths_to_vault(passcode, false)?)
}

/// The length of the longest.
#[aoc(day17, part2, plain)]
pub fn part2_plain(passcode: &Passcode) -> Result<usize> {
    Ok(paths_to_vault(passcode, true)?.last().ok_or(NO_PATH)?.len())
}

/// Part 1, tuned.
#[aoc(day17, part1)]
pub fn part1(passcode: &Passcode) -> Result<String> {
    only(fast::shortest_paths(passcode)?)
}

/// Part 2, tuned.
#[aoc(day17, part2)]
pub fn part2(passcode: &Passcode) -> Result<usize> {
    Ok(fast::longest_length(passcode)?.ok_or(NO_PATH)?)
}

day!(2016, 17, "Two Steps Forward", lesson: include_str!("../README.md"));
