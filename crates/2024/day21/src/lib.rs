//! # [Keypad Conundrum](https://adventofcode.com/2024/day/21)
//!
//! A door code is typed by a robot, steered from a keypad by another robot, and so on, 2 or 25
//! deep. Find the fewest presses for the person at the end of the chain.
//!
//! **Whenever a robot presses a key, all those behind it are on `A`, so each move from key to key
//! has a fixed cost.** One keypad's table of costs gives the next one's.
//!
//! Techniques: dynamic programming, recursion.
//!
//! Limits: a code is 1 to 9 digits and an `A`.

mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_grid::Point;
use advent_puzzle::prelude::*;

const MOST_DIGITS: usize = 9;
/// Keypads in rows of three, with a space for the gap.
const DOOR: &[u8] = b"789456123 0A";
const ARROWS: &[u8] = b" ^A<v>";

/// A code's keys, and the number that they spell.
pub struct Code {
    keys: Vec<u8>,
    value: u32,
}

/// The person's presses that move an arm from one key of `ARROWS` to another, and press it.
type Costs = [[u64; ARROWS.len()]; ARROWS.len()];

fn index(keypad: &[u8], key: u8) -> usize {
    keypad.iter().position(|&other| other == key).unwrap_or(0)
}

/// The cost of typing `keys`, starting from `A`.
fn typing(
    keypad: &[u8],
    keys: impl Iterator<Item = u8>,
    cost: impl Fn(usize, usize) -> u64,
) -> u64 {
    let mut arm = index(keypad, b'A');
    keys.map(|key| index(keypad, key)).map(|key| cost(std::mem::replace(&mut arm, key), key)).sum()
}

/// The cost of going from key to key and pressing, if the keypad that steers has these costs.
/// Zigzags only add moves, so the arm goes across and then up or down, or the reverse.
fn cheapest(keypad: &[u8], from: usize, to: usize, steering: &Costs) -> u64 {
    let [from, to, gap] =
        [from, to, index(keypad, b' ')].map(|key| Point::new(key as i64 % 3, key as i64 / 3));
    let arrows = |steps: i64, [back, on]: [u8; 2]| {
        std::iter::repeat_n(if steps < 0 { back } else { on }, steps.unsigned_abs() as usize)
    };
    let (across, down) = (arrows(to.x - from.x, *b"<>"), arrows(to.y - from.y, *b"^v"));
    let routes = [
        (Point::new(to.x, from.y), across.clone().chain(down.clone())),
        (Point::new(from.x, to.y), down.chain(across)),
    ];
    let safe = routes.into_iter().filter(|(corner, _)| *corner != gap);
    let costs = safe.map(|(_, keys)| typing(ARROWS, keys.chain(*b"A"), |a, b| steering[a][b]));
    costs.min().unwrap_or(0)
}

fn complexity(codes: &[Code], robots: usize) -> u128 {
    let steering = (0..robots).fold([[1; ARROWS.len()]; ARROWS.len()], |costs: Costs, _| {
        array::from_fn(|from| array::from_fn(|to| cheapest(ARROWS, from, to, &costs)))
    });
    let presses = |code: &Code| {
        typing(DOOR, code.keys.iter().copied(), |a, b| cheapest(DOOR, a, b, &steering))
    };
    codes.iter().map(|code| u128::from(presses(code)) * u128::from(code.value)).sum()
}

fn code(input: &str) -> Parsed<'_, Code> {
    let (rest, (value, _)) = (number, literal("A")).parse(input)?;
    let keys = input.as_bytes()[..input.len() - rest.len()].to_vec();
    if keys.len() > MOST_DIGITS + 1 {
        return Err(reject(input, format!("a code may have at most {MOST_DIGITS} digits")));
    }
    Ok((rest, Code { keys, value }))
}

/// Reads one code a line.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Vec<Code>> {
    parse_all(lines(code), input)
}

/// The sum of each code's presses times its number, with 2 robots at arrow keys.
#[aoc(day21, part1)]
pub fn part1(codes: &[Code]) -> u128 {
    complexity(codes, 2)
}

/// The same with 25.
#[aoc(day21, part2)]
pub fn part2(codes: &[Code]) -> u128 {
    complexity(codes, 25)
}

day!(
    2024, 21, "Keypad Conundrum",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
