//! A program that finds a Fibonacci number, a later one if `c` is set, and takes a product from it.

use advent_machines::assembunny::Machine;
use advent_puzzle::Rng;

use crate::parse;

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

/// A few short pieces, each of which ends, in any order.
pub fn small(rng: &mut Rng) -> String {
    let mut pieces = vec![format!("cpy {} a", rng.u8(1..9))];
    for _ in 0..rng.u8(2..=3) {
        let (x, y) = (rng.u8(1..5), rng.u8(2..5));
        pieces.push(match rng.u8(..5) {
            0 => format!("jnz c 2\njnz 1 3\ncpy {x} b\ninc a"),
            1 => format!("cpy {y} b\ninc a\ndec b\njnz b -2"),
            2 => "cpy a d\ninc a\ndec d\njnz d -2".into(),
            3 => format!("cpy {x} d\ncpy {y} b\ninc a\ndec b\njnz b -2\ndec d\njnz d -5"),
            _ => "jnz c 2\ninc a".into(),
        });
    }
    pieces.join("\n")
}

/// Whether both parts soon run off the program's end.
pub fn is_realistic(input: &str) -> bool {
    let Ok(program) = parse(input) else { return false };
    (0..=1).all(|c| Machine::new(&program, [0, 0, c, 0]).reaches_end_within(2000))
}
