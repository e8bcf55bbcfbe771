//! Lines of instructions, broken instructions and noise.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::MOST_DIGITS;

const NOISE: [&str; 12] =
    ["who()", "from()", "select()", "why()", "%", "&]", "<'", "+ ", "{~", "@", ")", ",?"];

fn piece(rng: &mut Rng) -> String {
    let (a, b) = (rng.u32(1..1000), rng.u32(1..1000));
    match rng.u8(..100) {
        0 => "do()".into(),
        1 => "don't()".into(),
        2 => format!("mul({a},{b}]"),
        3 => format!("mul({a}*"),
        4 => format!("when({a},{b})"),
        5..25 => format!("mul({a},{b})"),
        _ => NOISE[rng.usize(..NOISE.len())].into(),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..6 * scale).map(|_| (0..600).map(|_| piece(rng)).join("")).join("\n")
}

/// Switches are far commoner than in real memory, and each line has a whole product.
pub fn small(rng: &mut Rng) -> String {
    let line = |_| {
        let mut pieces = vec![format!("mul({},{})", rng.u8(2..12), rng.u8(2..12))];
        for _ in 0..rng.u8(1..=5) {
            let (a, b) = (rng.u8(1..10), rng.u8(1..10));
            pieces.push(match rng.u8(..8) {
                0 => "do()".into(),
                1 | 2 => "don't()".into(),
                3 => format!("mul({a},{b}"),
                4 => format!("mul({a},{b})"),
                5 => format!("mul({a}+{b})"),
                _ => NOISE[rng.usize(..4)].into(),
            });
        }
        rng.shuffle(&mut pieces);
        pieces.concat()
    };
    (0..2).map(line).join("\n")
}

/// Whether no number has over three digits.
pub fn is_realistic(input: &str) -> bool {
    input.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() <= MOST_DIGITS)
}
