//! A program that finds a factorial and adds a product. The factorial's loop toggles every other
//! line of what follows, from the last to the first, which mends it and opens the way out.

use advent_machines::assembunny::Machine;
use advent_puzzle::Rng;

use crate::parse;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (x, y) = (rng.u8(70..100), rng.u8(70..100));
    [
        "cpy a b",
        "dec b\ncpy a d\ncpy 0 a",
        "cpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5",
        "cpy b c\ncpy b d\ninc c\ndec d\njnz d -2\ntgl c",
        "jnz 0 0\njnz 1 -16",
        &format!("cpy {x} d\njnz {y} c\ndec c\ndec a\njnz c -2\ninc d\njnz d -5"),
    ]
    .join("\n")
}

/// One or two toggles, and a few lines for them to hit or miss.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut pieces = Vec::new();
        for _ in 0..rng.u8(1..=2) {
            pieces.push(format!("cpy {} c\ntgl c", rng.u8(1..=5)));
            for _ in 0..rng.u8(2..=4) {
                let number = rng.u8(2..=3);
                pieces.push(match rng.u8(..8) {
                    0 | 1 => "inc a".into(),
                    2 => "dec a".into(),
                    3 => format!("jnz 1 {number}"),
                    4 => "jnz 1 c".into(),
                    5 => format!("jnz {number} a"),
                    6 => format!("cpy {number} c"),
                    _ => format!("cpy {number} b\ninc a\ndec b\njnz b -2"),
                });
            }
        }
        let program = pieces.join("\n");
        if is_realistic(&program) {
            return program;
        }
    }
}

/// Whether both parts soon run off the program's end.
pub fn is_realistic(input: &str) -> bool {
    let Ok(program) = parse(input) else { return false };
    [7, 12].iter().all(|&eggs| Machine::new(&program, [eggs, 0, 0, 0]).reaches_end_within(2000))
}
