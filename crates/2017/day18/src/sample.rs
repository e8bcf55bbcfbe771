//! A program of our own, in which two copies wear down a list of numbers by passing it to and fro.
//!
//! Copy 0 makes up the list. A copy takes a little off each number that it receives, and sends it
//! back if anything is left, so in the end both wait.

use advent_puzzle::Rng;

/// The list has `length` numbers up to `largest`, and a pass takes up to `wear` off each.
fn program(rng: &mut Rng, length: u32, largest: u32, wear: u32) -> String {
    let seed = rng.u32(100..1000);
    format!(
        "mul p 11
jgz p p
set n {length}
set r {seed}
mul r 48271
mod r 2147483647
set v r
mod v {largest}
add v 1
snd v
add n -1
jgz n -7
rcv v
set d v
mul d d
mod d {wear}
mul d -1
add v d
add v -1
jgz v 2
jgz 1 -8
snd v
jgz 1 -10"
    )
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let length = rng.u32(100..120);
    program(rng, length, 9973, 151)
}

pub fn small(rng: &mut Rng) -> String {
    let (length, largest, wear) = (rng.u32(1..=4), rng.u32(5..30), rng.u32(2..6));
    program(rng, length, largest, wear)
}
