//! # [Pulse Propagation](https://adventofcode.com/2023/day/20)
//!
//! A button sends pulses through flip-flops and conjunctions. Count the pulses of a thousand
//! presses, and find the first press that sends a low pulse to `rx`.
//!
//! **Real machines are binary counters that each reset at a number of their own, and `rx` waits for
//! all of them at once.** The wiring is checked to be exactly that before the numbers' least common
//! multiple is given. Any other machine is run press by press.
//!
//! Techniques: simulation, program analysis, number theory.
//!
//! Limits: a part follows up to 20 million pulses, with a million under way at once, and the answer
//! fits 64 bits. Samples do not scale.

mod counters;
mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_algo::{Budget, Names, number::lcm};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::combinator::{cut, value};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_PULSES: u64 = 20_000_000;
const MOST_UNDER_WAY: usize = 1_000_000;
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

#[derive(Clone, Copy)]
struct Pulse {
    from: usize,
    to: usize,
    is_high: bool,
}

/// A machine at work.
struct Circuit<'a> {
    modules: &'a [Module],
    /// For each flip-flop.
    is_on: Vec<bool>,
    /// For each conjunction, the inputs whose last pulse was high.
    high_inputs: Vec<FxHashSet<usize>>,
    presses: u64,
    budget: Budget,
}

fn pulse_budget() -> Budget {
    Budget::new(MOST_PULSES).counting("pulses")
}

impl<'a> Circuit<'a> {
    fn new(Machine { modules, .. }: &'a Machine) -> Self {
        let is_on = vec![false; modules.len()];
        let high_inputs = vec![FxHashSet::default(); modules.len()];
        Self { modules, is_on, high_inputs, presses: 0, budget: pulse_budget() }
    }

    /// Whether the module that gets this pulse then sends a high one or a low one, if any.
    fn reply(&mut self, Pulse { from, to, is_high }: Pulse) -> Option<bool> {
        match self.modules[to].kind {
            Kind::Broadcaster => Some(is_high),
            Kind::FlipFlop if !is_high => {
                self.is_on[to] = !self.is_on[to];
                Some(self.is_on[to])
            }
            Kind::Conjunction => {
                let remembered = &mut self.high_inputs[to];
                if is_high {
                    remembered.insert(from);
                } else {
                    remembered.remove(&from);
                }
                Some(remembered.len() < self.modules[to].inputs.len())
            }
            Kind::FlipFlop | Kind::Sink => None,
        }
    }

    /// Presses the button, and shows `watch` each pulse in the order in which they were sent.
    fn press(&mut self, mut watch: impl FnMut(Pulse)) -> Result<()> {
        self.presses += 1;
        self.budget.spend(1)?;
        let button = Pulse { from: self.modules.len(), to: BROADCASTER, is_high: false };
        let mut queue = VecDeque::from([button]);
        while let Some(pulse) = queue.pop_front() {
            watch(pulse);
            if let Some(is_high) = self.reply(pulse) {
                let outputs = &self.modules[pulse.to].outputs;
                self.budget.spend(outputs.len() as u64)?;
                queue.extend(outputs.iter().map(|&to| Pulse { from: pulse.to, to, is_high }));
                ensure!(
                    queue.len() <= MOST_UNDER_WAY,
                    "over {MOST_UNDER_WAY} pulses are under way"
                );
            }
        }
        Ok(())
    }

    /// For each input of a conjunction, the first press in which it sends a high pulse.
    fn first_highs(mut self, conjunction: usize) -> Result<Vec<u64>> {
        let mut firsts = FxHashMap::default();
        while firsts.len() < self.modules[conjunction].inputs.len() {
            let press = self.presses + 1;
            self.press(|pulse| {
                if pulse.to == conjunction && pulse.is_high {
                    firsts.entry(pulse.from).or_insert(press);
                }
            })?;
        }
        Ok(firsts.into_values().collect())
    }

    fn presses_until_low(mut self, module: usize) -> Option<u64> {
        let (mut is_hit, mut has_settled) = (false, true);
        while has_settled && !is_hit {
            has_settled =
                self.press(|pulse| is_hit |= pulse.to == module && !pulse.is_high).is_ok();
        }
        is_hit.then_some(self.presses)
    }
}

fn all_at_once(periods: Vec<u64>) -> Result<u64> {
    Ok(lcm(periods).ok_or("the presses do not fit in 64 bits")?)
}

fn heading(input: &str) -> Parsed<'_, (Kind, &str)> {
    let kind = alt((value(Kind::FlipFlop, literal("%")), value(Kind::Conjunction, literal("&"))));
    let broadcaster = literal("broadcaster").map(|name| (Kind::Broadcaster, name));
    context("`%`, `&` or `broadcaster`", alt((broadcaster, (kind, cut(word))))).parse(input)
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
#[aoc(day20, part1, plain)]
pub fn part1_plain(machine: &Machine) -> Result<u64> {
    let (mut circuit, mut counts) = (Circuit::new(machine), [0, 0]);
    for _ in 0..PRESSES {
        circuit.press(|pulse| counts[usize::from(pulse.is_high)] += 1)?;
    }
    Ok(counts[0] * counts[1])
}

/// The presses until `rx` gets a low pulse.
#[aoc(day20, part2, plain)]
pub fn part2_plain(machine: &Machine) -> Result<u64> {
    let (rx, circuit) = (machine.rx.ok_or("there is no module `rx`")?, Circuit::new(machine));
    // Only counters are sure to do again, at each multiple, what they have done once.
    if counters::periods(machine, rx).is_some() {
        return all_at_once(circuit.first_highs(machine.modules[rx].inputs[0])?);
    }
    Ok(circuit.presses_until_low(rx).ok_or(format!(
        "`rx` is not fed by binary counters, and gets no low pulse among the first {MOST_PULSES}"
    ))?)
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(machine: &Machine) -> Result<u64> {
    fast::count_pulses(machine).map(|[low, high]| low * high)
}

/// Part 2, with the periods read from the wiring.
#[aoc(day20, part2)]
pub fn part2(machine: &Machine) -> Result<u64> {
    let periods = machine.rx.and_then(|rx| counters::periods(machine, rx));
    periods.map_or_else(|| part2_plain(machine), all_at_once)
}

day!(
    2023, 20, "Pulse Propagation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
