//! # [Crossed Wires](https://adventofcode.com/2024/day/24)
//!
//! Run a circuit of gates, and read the number on its `z` wires. It should add `x` to `y`, but four
//! pairs of gates have their outputs swapped: name those wires.
//!
//! **Trace a ripple-carry adder through the circuit from its lowest bit, and where a gate is
//! missing, try each swap that could supply it.** A trace that reaches the top has found every gate
//! of an adder, which proves the repair for all numbers. `adder` does that.
//!
//! Techniques: backtracking, program analysis, topological order.
//!
//! Limits: part 1 takes any circuit without a loop, with outputs up to `z127`. Part 2 needs the
//! usual adder, of two XOR, two AND and an OR gate a bit, and traces it at most 2,000,000 times.
//! Samples do not scale.

mod adder;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;

const SWAPS: usize = 4;

/// The wires, by number, and the gates between them.
pub struct Circuit {
    names: Names,
    inputs: Vec<(Wire, bool)>,
    gates: Vec<Gate>,
}

type Wire = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    And,
    Or,
    Xor,
}

struct Gate {
    operation: Operation,
    inputs: [Wire; 2],
    output: Wire,
}

impl Circuit {
    /// The value of each wire that gets one.
    fn run(&self) -> Vec<Option<bool>> {
        let mut readers = vec![Vec::new(); self.names.len()];
        for gate in &self.gates {
            gate.inputs.iter().for_each(|&wire| readers[wire].push(gate));
        }
        let (mut values, mut signals) = (vec![None; self.names.len()], self.inputs.clone());
        while let Some((wire, value)) = signals.pop() {
            values[wire] = Some(value);
            for gate in readers[wire].iter().dedup_by(|a, b| a.output == b.output) {
                let [Some(a), Some(b)] = gate.inputs.map(|wire| values[wire]) else { continue };
                let value = match gate.operation {
                    Operation::And => a & b,
                    Operation::Or => a | b,
                    Operation::Xor => a ^ b,
                };
                signals.push((gate.output, value));
            }
        }
        values
    }
}

fn wire(input: &str) -> Parsed<'_, &str> {
    run_of("a wire", |byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()).parse(input)
}

fn operation(input: &str) -> Parsed<'_, Operation> {
    let named = |name, operation| literal(name).map(move |_| operation);
    let all =
        (named("AND", Operation::And), named("OR", Operation::Or), named("XOR", Operation::Xor));
    context("`AND`, `OR` or `XOR`", alt(all)).parse(input)
}

/// Reads the starting values, a blank line, and one gate a line.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Circuit> {
    let value = (wire, literal(": "), number_in(0..=1_u8));
    let gate = (wire, literal(" "), operation, literal(" "), wire, literal(" -> "), wire);
    let (values, (), gates) = parse_all((lines(value), blank_line, lines(gate)), input)?;
    let mut names = Names::with_capacity(values.len() + gates.len());
    for name in values.iter().map(|value| value.0).chain(gates.iter().map(|gate| gate.6)) {
        if names.len() != names.intern(name) {
            return Err(Error::new(format!("`{name}` is set twice")).at_fragment(input, name));
        }
    }
    let find = |name: &str| {
        let unset = || Error::new(format!("nothing sets `{name}`")).at_fragment(input, name);
        names.get(&name).ok_or_else(unset)
    };
    let gates = gates.iter().zip(values.len()..).map(|(&(a, _, operation, _, b, ..), output)| {
        Ok(Gate { operation, inputs: [find(a)?, find(b)?], output })
    });
    let gates = gates.collect::<Result<_>>()?;
    let inputs = values.iter().map(|value| value.2 == 1).enumerate().collect();
    Ok(Circuit { names: names.into_owned(), inputs, gates })
}

/// The number on the `z` wires.
#[aoc(day24, part1)]
pub fn part1(circuit: &Circuit) -> Result<u128> {
    let outputs = circuit.names.iter().zip(circuit.run()).filter(|(name, _)| name.starts_with('z'));
    let bits = outputs.map(|(name, value)| {
        let Ok(bit @ ..u128::BITS) = name[1..].parse() else {
            bail!("`{name}` is not an output from `z00` to `z127`")
        };
        let Some(value) = value else { bail!("`{name}` waits on a loop of gates") };
        Ok(u128::from(value) << bit)
    });
    bits.reduce(|low, high| Ok(low? | high?)).ok_or("the circuit has no `z` wire")?
}

/// The wires whose swapping makes the circuit an adder.
#[aoc(day24, part2)]
pub fn part2(circuit: &Circuit) -> Result<String> {
    let swaps = adder::repair(circuit, SWAPS)?;
    ensure!(swaps.len() == SWAPS, "the adder needs {} swaps, not {SWAPS}", swaps.len());
    Ok(swaps.as_flattened().iter().map(|&wire| circuit.names.name(wire)).sorted().join(","))
}

day!(2024, 24, "Crossed Wires");
