//! A chain of shift registers that scrambles wire `b`, with its gates shuffled.

use advent_puzzle::Rng;
use itertools::Itertools;

/// `c`, `d` and so on, and then longer names.
fn name(wire: usize) -> String {
    let letter = char::from(b'a' + (wire % 26) as u8);
    if wire < 26 { letter.into() } else { format!("{}{letter}", name(wire / 26 - 1)) }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut lines = vec![format!("{} -> b", rng.u16(1..))];
    let mut drive = |gate: String| {
        let wire = name(lines.len() + 1);
        lines.push(format!("{gate} -> {wire}"));
        wire
    };
    let mut register = "b".to_owned();
    for _ in 0..67 * scale {
        let shift = if rng.bool() { "LSHIFT" } else { "RSHIFT" };
        let shifted = drive(format!("{register} {shift} {}", rng.u8(1..16)));
        let either = drive(format!("{register} OR {shifted}"));
        let both = drive(format!("{register} AND {shifted}"));
        let not_both = drive(format!("NOT {both}"));
        register = drive(format!("{either} AND {not_both}"));
    }
    lines.push(format!("{register} -> a"));
    rng.shuffle(&mut lines);
    lines.iter().join("\n")
}
