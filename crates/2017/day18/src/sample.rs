//! A program of our own, in which two copies sort a list by passing it to and fro.
//!
//! Copy 0 makes up the list. Each pass carries the smallest value along, and a copy stops after a
//! pass in which it found nothing out of order.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (length, seed) = (rng.u32(120..135), rng.u32(100..1000));
    let pairs = length - 1;
    format!(
        "jgz p 12
set n {length}
set r {seed}
mul r 48271
add r 11
mod r 2147483647
set v r
mod v 9973
add v 1
snd v
add n -1
jgz n -8
set w 0
set n {pairs}
rcv v
rcv r
set d v
mul d -1
add d r
jgz d 4
snd v
set v r
jgz 1 3
snd r
set w 1
add n -1
jgz n -11
snd v
jgz w -16"
    )
}
