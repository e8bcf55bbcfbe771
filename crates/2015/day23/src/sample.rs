//! A program that builds one of two numbers in `a`, and counts its Collatz steps in `b`. Samples do
//! not scale, since a longer one would outgrow the registers.

use advent_puzzle::Rng;
use itertools::Itertools;

const COLLATZ: &str = "jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7";

fn digits(rng: &mut Rng, count: usize) -> Vec<&'static str> {
    (0..count).flat_map(|_| &["tpl a", "inc a", "inc a"][..rng.usize(1..=3)]).copied().collect()
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (first, second) = (digits(rng, 8), digits(rng, 10));
    let (to_second, to_loop) = (first.len() + 3, second.len() + 1);
    let (first, second) = (first.iter().join("\n"), second.iter().join("\n"));
    format!("jio a, +{to_second}\ninc a\n{first}\njmp +{to_loop}\n{second}\n{COLLATZ}")
}
