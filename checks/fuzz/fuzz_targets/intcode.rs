//! Any program runs on the Intcode machine as it does on a plain interpreter.

#![no_main]

use std::collections::HashMap;

use advent_machines::intcode::{Event, MOST_CELLS, Machine};

const INPUTS: [i64; 4] = [1, 5, -1, 0];
const STEPS: u64 = 2000;

/// Runs for up to `STEPS`. The outer `None` is a fault, and the inner one a run that is not over.
fn plain(program: &[i64], output: &mut Vec<i64>) -> Option<Option<Event>> {
    let mut memory: HashMap<i64, i64> = (0..).zip(program.iter().copied()).collect();
    let (mut at, mut base, mut inputs) = (0, 0_i64, INPUTS.into_iter());
    let inside = |address: i64| (0..MOST_CELLS as i64).contains(&address).then_some(address);
    for _ in 0..STEPS {
        let cell = |address| memory.get(&address).copied().unwrap_or(0);
        let opcode = cell(at);
        let mode = |operand: u32| opcode / 10_i64.pow(operand + 1) % 10;
        let address = |operand: u32| match (mode(operand), at + i64::from(operand)) {
            (0, place) => inside(cell(place)),
            (1, place) => Some(place),
            (_, place) => inside(cell(place).checked_add(base)?),
        };
        let read = |operand| address(operand).map(cell);
        // The machine wants the four cells after an opcode to be in its memory.
        inside(at + 4)?;
        if !(0..30_000).contains(&opcode) || mode(1) > 2 || mode(2) > 2 {
            return None;
        }
        match opcode % 100 {
            operation @ (1 | 2 | 7 | 8) if mode(3) != 1 => {
                let (a, b, to) = (read(1)?, read(2)?, address(3)?);
                let value = match operation {
                    1 => a.checked_add(b)?,
                    2 => a.checked_mul(b)?,
                    7 => (a < b).into(),
                    _ => (a == b).into(),
                };
                memory.insert(to, value);
                at += 4;
            }
            3 if mode(1) != 1 => {
                let to = address(1)?;
                let Some(value) = inputs.next() else { return Some(Some(Event::NeedsInput)) };
                memory.insert(to, value);
                at += 2;
            }
            4 => {
                output.push(read(1)?);
                at += 2;
            }
            jump @ (5 | 6) if (read(1)? != 0) == (jump == 5) => at = inside(read(2)?)?,
            5 | 6 => at += 3,
            9 => (base, at) = (base.checked_add(read(1)?).filter(|&sum| sum != i64::MIN)?, at + 2),
            99 => return Some(Some(Event::Halted)),
            _ => return None,
        }
    }
    Some(None)
}

fn check(text: &str) {
    let Ok(mut machine) = text.parse::<Machine>() else { return };
    let program: Vec<_> = (0..=text.matches(',').count()).map(|at| machine.read(at)).collect();
    let mut expected = Vec::new();
    let end = plain(&program, &mut expected);

    // New memory costs steps too, so a run that must reach its end is given enough for all of it.
    let is_endless = end == Some(None);
    machine.limit_steps(if is_endless { STEPS } else { 2 * (STEPS + MOST_CELLS as u64) });
    INPUTS.into_iter().for_each(|value| machine.input(value));
    let mut output = Vec::new();
    let event = loop {
        match machine.run() {
            Ok(Event::Output(value)) => output.push(value),
            other => break other.ok(),
        }
    };
    assert_eq!(event, end.flatten());
    assert!(if is_endless { expected.starts_with(&output) } else { expected == output });
}

libfuzzer_sys::fuzz_target!(|text: &str| check(text));
