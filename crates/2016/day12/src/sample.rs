//! A program that finds a Fibonacci number, a later one if `c` is set, and takes a product from it.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (terms, more) = (rng.u8(23..=26), rng.u8(5..=7));
    let (x, y) = (rng.u8(11..20), rng.u8(11..20));
    [
        &format!("cpy {terms} d\ncpy {more} b\njnz c 2\njnz 1 4\ndec b\ninc d\njnz b -2"),
        "inc a\ncpy 1 b",
        "cpy a c\ndec b\ninc a\njnz b -2\ndec d\ncpy c b\njnz d -6",
        &format!("cpy {x} d\ncpy {y} b\ndec a\ndec b\njnz b -2\ndec d\njnz d -5"),
    ]
    .join("\n")
}
