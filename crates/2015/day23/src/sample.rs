//! A program that builds one of two numbers in `a`, and counts its Collatz steps in `b`. Samples do
//! not scale, since a longer one would outgrow the registers.

use advent_puzzle::Rng;
use itertools::Itertools;

const COLLATZ: &str = "jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7";

fn digits(rng: &mut Rng, count: usize) -> Vec<&'static str> {
    (0..count).flat_map(|_| &["tpl a", "inc a", "inc a"][..rng.usize(1..=3)]).copied().collect()
}

fn program(rng: &mut Rng, lengths: [usize; 2]) -> String {
    let [first, second] = lengths.map(|count| digits(rng, count));
    let (to_second, to_loop) = (first.len() + 3, second.len() + 1);
    let (first, second) = (first.iter().join("\n"), second.iter().join("\n"));
    format!("jio a, +{to_second}\ninc a\n{first}\njmp +{to_loop}\n{second}\n{COLLATZ}")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    program(rng, [8, 10])
}

pub fn small(rng: &mut Rng) -> String {
    program(rng, [2, 2])
}

/// Whether both ways in lead to the top of the loop, which never halves an odd number.
pub fn is_realistic(input: &str) -> bool {
    let Some(setup) = input.trim_end().strip_suffix(COLLATZ) else { return false };
    let setup = setup.lines().collect_vec();
    setup.iter().enumerate().skip(1).any(|(index, &line)| {
        line == format!("jmp +{}", setup.len() - index)
            && setup[0] == format!("jio a, +{}", index + 1)
    })
}
