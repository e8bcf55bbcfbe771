//! Lines of instructions, broken instructions and noise.

use advent_puzzle::Rng;
use itertools::Itertools;

const NOISE: [&str; 12] =
    ["who()", "from()", "select()", "why()", "%", "&]", "<'", "+ ", "{~", "@", ")", ",?"];

fn piece(rng: &mut Rng) -> String {
    let (a, b) = (rng.u32(1..1000), rng.u32(1..1000));
    match rng.u8(..100) {
        0 => "do()".into(),
        1 => "don't()".into(),
        2 => format!("mul({a},{b}]"),
        3 => format!("mul({a}*"),
        4..24 => format!("mul({a},{b})"),
        _ => NOISE[rng.usize(..NOISE.len())].into(),
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..6 * scale).map(|_| (0..600).map(|_| piece(rng)).join("")).join("\n")
}
