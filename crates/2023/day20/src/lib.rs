//! # [Pulse Propagation](https://adventofcode.com/2023/day/20)
//!
//! A button sends pulses through flip-flops and conjunctions. Count the pulses of a thousand
//! presses, and find the first press that sends a low pulse to `rx`.
//!
//! **Real machines are binary counters that each reset at a number of their own, and `rx` waits
//! for all of them at once.** The wiring is checked to be exactly that before the numbers' least
//! common multiple is given. Any other machine is run press by press.
//!
//! Techniques: simulation, program analysis, number theory.
//!
//! Limits: a part follows up to 20 million pulses, and the answer fits 64 bits. Samples do not
//! scale.

mod circuit;
mod counters;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Names, number::lcm};
use advent_puzzle::prelude::*;
use circuit::{Circuit, MOST_PULSES};
use itertools::Itertools;
use nom::branch::alt;
use nom::combinator::value;

const PRESSES: usize = 1000;
/// The broadcaster's number.
const BROADCASTER: usize = 0;

/// The modules, and which of them is `rx`.
pub struct Machine {
    modules: Vec<Module>,
    rx: Option<usize>,
}

#[derive(Clone, Default)]
struct Module {
    kind: Kind,
    inputs: Vec<usize>,
    outputs: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    Broadcaster,
    FlipFlop,
    Conjunction,
    /// It is named only as a destination.
    #[default]
    Sink,
}

fn heading(input: &str) -> Parsed<'_, (Kind, &str)> {
    let kind = alt((value(Kind::FlipFlop, literal("%")), value(Kind::Conjunction, literal("&"))));
    let broadcaster =
        nom::combinator::recognize(literal("broadcaster")).map(|name| (Kind::Broadcaster, name));
    context("`%`, `&` or `broadcaster`", alt((broadcaster, (kind, nom::combinator::cut(word)))))
        .parse(input)
}

/// Reads one module a line.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Machine> {
    let described = parse_all(lines((heading, literal(" -> "), separated(", ", word))), input)?;
    let fault = |name, problem| Error::new(format!("`{name}` {problem}")).at_fragment(input, name);
    let (mut names, mut modules) = (Names::new(), Vec::new());
    names.intern("broadcaster");
    for ((kind, name), _, outputs) in described {
        if let Some(twice) = outputs.iter().duplicates().next() {
            return Err(fault(twice, "is a destination twice"));
        }
        let from = names.intern(name);
        let outputs = outputs.into_iter().map(|name| names.intern(name)).collect_vec();
        modules.resize(names.len(), Module::default());
        if std::mem::replace(&mut modules[from].kind, kind) != Kind::Sink {
            return Err(fault(name, "is described twice"));
        }
        for &to in &outputs {
            modules[to].inputs.push(from);
        }
        modules[from].outputs = outputs;
    }
    ensure!(modules[BROADCASTER].kind == Kind::Broadcaster, "there is no broadcaster");
    Ok(Machine { modules, rx: names.get("rx") })
}

/// The low pulses of a thousand presses times the high ones.
#[aoc(day20, part1)]
pub fn part1(machine: &Machine) -> Result<u64> {
    let (mut circuit, mut counts) = (Circuit::new(machine), [0, 0]);
    for _ in 0..PRESSES {
        let has_settled = circuit.press(|_, is_high| counts[usize::from(is_high)] += 1);
        ensure!(has_settled, "the presses send over {MOST_PULSES} pulses");
    }
    Ok(counts[0] * counts[1])
}

/// The presses until `rx` gets a low pulse.
#[aoc(day20, part2)]
pub fn part2(machine: &Machine) -> Result<u64> {
    let rx = machine.rx.ok_or("there is no module `rx`")?;
    match counters::periods(machine, rx) {
        Some(periods) => Ok(lcm(periods).ok_or("the presses do not fit in 64 bits")?),
        None => Ok(Circuit::new(machine).presses_until_low(rx).ok_or(format!(
            "`rx` is not fed by binary counters, and gets no low pulse among the first {MOST_PULSES}"
        ))?),
    }
}

day!(2023, 20, "Pulse Propagation");
