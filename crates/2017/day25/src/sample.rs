//! A random machine of six states that sweeps to and fro, so that its tape grows slowly.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::Rule;

const STATES: u8 = 6;
const MOST_TRIES: usize = 20_000;

type Rules = [[Rule; 2]; STATES as usize];

/// Whether the tape keeps growing about as the square root of the steps does.
fn sweeps(rules: &Rules) -> bool {
    let mut tape = [false; 2048];
    let (mut cursor, mut state, mut steps) = (tape.len() / 2, 0, 0);
    let (mut first, mut last) = (cursor, cursor);
    [16, 64, 256, 512].into_iter().all(|root: usize| {
        while steps < root * root && last - first < 3 * root / 2 {
            let rule = rules[state][usize::from(tape[cursor])];
            (tape[cursor], state, steps) = (rule.write, rule.next.into(), steps + 1);
            cursor = if rule.moves_right { cursor + 1 } else { cursor - 1 };
            (first, last) = (first.min(cursor), last.max(cursor));
        }
        (root / 2..3 * root / 2).contains(&(last - first))
    })
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let steps = rng.u32(12_000_000..13_000_000);
    let mut rule =
        || Rule { write: rng.u8(..3) > 0, moves_right: rng.bool(), next: rng.u8(..STATES) };
    let machines = (0..MOST_TRIES).map(|_| Rules::default().map(|_| [rule(), rule()]));
    describe(steps, &machines.find_or_last(sweeps).unwrap_or_default())
}

/// Two or three states, run for a few steps.
pub fn small(rng: &mut Rng) -> String {
    let (states, steps) = (rng.u8(2..=3), rng.u32(5..=40));
    let mut rule =
        || Rule { write: rng.u8(..3) > 0, moves_right: rng.bool(), next: rng.u8(..states) };
    describe(steps, &(0..states).map(|_| [rule(), rule()]).collect_vec())
}

fn describe(steps: u32, states: &[[Rule; 2]]) -> String {
    let letter = |state: u8| char::from(b'A' + state);
    let mut lines =
        vec![format!("Begin in state A.\nPerform a diagnostic checksum after {steps} steps.")];
    for (state, &rules) in (0..).zip(states) {
        lines.push(format!("\nIn state {}:", letter(state)));
        for (value, Rule { write, moves_right, next }) in rules.into_iter().enumerate() {
            lines.extend([
                format!("  If the current value is {value}:"),
                format!("    - Write the value {}.", u8::from(write)),
                format!(
                    "    - Move one slot to the {}.",
                    if moves_right { "right" } else { "left" }
                ),
                format!("    - Continue with state {}.", letter(next)),
            ]);
        }
    }
    lines.join("\n")
}
