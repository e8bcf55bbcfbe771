//! # [Crossed Wires](https://adventofcode.com/2024/day/24)
//!
//! Run a circuit of gates, and read the number on its `z` wires. It should add `x` to `y`, but four
//! pairs of gates have their outputs swapped: name those wires.
//!
//! **In an adder, each kind of gate feeds only certain others, so a gate that feeds something else
//! has a swapped output.** `repair` pairs those wires up, finds any that this rule cannot see, and
//! proves that the result adds.
//!
//! Techniques: program analysis, simulation, backtracking.
//!
//! Limits: part 1 takes any circuit without a loop, with outputs up to `z127`. Part 2 needs the
//! usual adder, of two XOR, two AND and an OR gate a bit, and makes at most 200,000,000 trials of a
//! gate. It refuses a circuit that fewer swaps mend, or that two sets of wires do. Samples do not
//! scale.

mod repair;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;

use crate::Operation::{And, Or, Xor};

const SWAPS: usize = 4;

/// The wires, by number, and the gates between them.
pub struct Circuit {
    names: Names,
    inputs: Vec<(Wire, bool)>,
    gates: Vec<Gate>,
}

type Wire = usize;

#[derive(Clone, Copy, PartialEq)]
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

/// The numbered wires of a circuit that is meant to add, lowest bit first.
struct Adder {
    xs: Vec<Wire>,
    ys: Vec<Wire>,
    zs: Vec<Wire>,
}

impl Circuit {
    /// The value of each wire that gets one. A new value wakes the gates that read it.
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
                    And => a & b,
                    Or => a | b,
                    Xor => a ^ b,
                };
                signals.push((gate.output, value));
            }
        }
        values
    }

    fn adder(&self) -> Result<Adder> {
        let bus = |letter| -> Vec<Wire> {
            (0..128).map_while(|bit| self.names.get(&format!("{letter}{bit:02}"))).collect()
        };
        let (xs, ys, zs) = (bus('x'), bus('y'), bus('z'));
        let (bits, inputs) = (xs.len(), self.inputs.len());
        let are_inputs = inputs == 2 * bits && xs.iter().chain(&ys).all(|&wire| wire < inputs);
        ensure!(
            are_inputs && ys.len() == bits && zs.len() == bits + 1,
            "an adder needs as many inputs from `x00` as from `y00`, and one more output from `z00`"
        );
        let gates = 5 * bits - 3;
        ensure!(self.gates.len() == gates, "a ripple-carry adder of {bits} bits has {gates} gates");
        Ok(Adder { xs, ys, zs })
    }

    /// The outputs that go somewhere that their kind of gate never leads in an adder.
    fn misplaced(&self, Adder { xs, zs, .. }: &Adder) -> Vec<Wire> {
        let read_by = |operation| {
            let mut is_read = vec![false; self.names.len()];
            for gate in self.gates.iter().filter(|gate| gate.operation == operation) {
                gate.inputs.iter().for_each(|&wire| is_read[wire] = true);
            }
            is_read
        };
        let (feeds_xor, is_read_by_or, top) = (read_by(Xor), read_by(Or), xs.len());
        let fits = |&Gate { operation, inputs, output }: &Gate| {
            let reads_digits = inputs.iter().any(|wire| xs.contains(wire));
            let is_lowest = inputs.contains(&xs[0]);
            let is_carry = feeds_xor[output] || output == zs[top];
            match operation {
                Xor if is_lowest => output == zs[0],
                Xor if reads_digits => feeds_xor[output],
                Xor => zs[1..top].contains(&output),
                And if !is_lowest => is_read_by_or[output],
                And | Or => is_carry,
            }
        };
        self.gates.iter().filter(|gate| !fits(gate)).map(|gate| gate.output).collect()
    }
}

fn wire(input: &str) -> Parsed<'_, &str> {
    run_of("a wire", |byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()).parse(input)
}

fn operation(input: &str) -> Parsed<'_, Operation> {
    let named = |name, operation| literal(name).map(move |_| operation);
    let all = (named("AND", And), named("OR", Or), named("XOR", Xor));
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
    let adder = circuit.adder()?;
    let swaps = repair::fewest_swaps(circuit, &adder, &circuit.misplaced(&adder))?;
    ensure!(swaps.len() == SWAPS, "the adder needs {} swaps, not {SWAPS}", swaps.len());
    Ok(swaps.as_flattened().iter().map(|&wire| circuit.names.name(wire)).sorted().join(","))
}

day!(2024, 24, "Crossed Wires", lesson: include_str!("../README.md"), small: sample::small);
