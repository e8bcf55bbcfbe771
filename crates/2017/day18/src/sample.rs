//! A program of our own, in which two copies wear down a list of numbers by passing it to and fro.
//!
//! Copy 0 makes up the list. A copy takes a little off each number that it receives, and sends it
//! back if anything is left, so in the end both wait.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (length, seed) = (rng.u32(100..120), rng.u32(100..1000));
    format!(
        "jgz p 11
set n {length}
set r {seed}
mul r 48271
mod r 2147483647
set v r
mod v 9973
add v 1
snd v
add n -1
jgz n -7
rcv v
set d v
mul d d
mod d 151
mul d -1
add v d
add v -1
jgz v 2
jgz 1 -8
snd v
jgz 1 -10"
    )
}
