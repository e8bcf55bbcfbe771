//! # [Some Assembly Required](https://adventofcode.com/2015/day/7)
//!
//! Gates of 16 bits drive named wires. What signal reaches wire `a`? And what if that signal is
//! then forced onto wire `b`?
//!
//! **Each wire is worked out once, after the wires that it reads.** A stack holds those that are
//! still waiting, so the circuit may be of any depth.
//!
//! Techniques: depth-first search, dynamic programming, topological order.
//!
//! Limits: a wire has one source, and those that the answer needs form no loop. A shift by 16 or
//! more gives 0. The parameter `wire` reads another wire in place of `a`.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::TextParam;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;

const WIRE: TextParam = TextParam::new("wire", "a", "lower-case letters", is_wire_name);

/// What a gate reads. A `Wire` is a name while parsing, and a number afterwards.
#[derive(Clone, Copy)]
enum Source<Wire> {
    Signal(u16),
    Wire(Wire),
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Pass,
    Not,
    And,
    Or,
    LeftShift,
    RightShift,
}

/// A gate with one input reads it twice.
#[derive(Clone, Copy)]
struct Gate<Wire>(Operation, [Source<Wire>; 2]);

/// The wires, and the gate that drives each.
pub struct Circuit {
    wires: Names,
    gates: Vec<Option<Gate<usize>>>,
}

impl Operation {
    fn apply(self, left: u16, right: u16) -> u16 {
        match self {
            Self::Pass => left,
            Self::Not => !left,
            Self::And => left & right,
            Self::Or => left | right,
            Self::LeftShift => left.unbounded_shl(right.into()),
            Self::RightShift => left.unbounded_shr(right.into()),
        }
    }
}

impl Circuit {
    fn wire(&self, name: &str) -> Result<usize> {
        Ok(self.wires.get(name).ok_or_else(|| format!("there is no wire `{name}`"))?)
    }

    fn nothing_known(&self) -> Vec<Option<u16>> {
        vec![None; self.gates.len()]
    }

    /// The signal on `wanted`. Every signal that is worked out on the way is noted in `known`.
    fn signal(&self, wanted: usize, known: &mut [Option<u16>]) -> Result<u16> {
        let mut waiting = Vec::new();
        loop {
            if let Some(signal) = known[wanted] {
                return Ok(signal);
            }
            let wire = waiting.pop().unwrap_or(wanted);
            let name = self.wires.name(wire);
            ensure!(waiting.len() <= 2 * self.gates.len(), "wire `{name}` depends on itself");
            let Some(Gate(operation, sources)) = self.gates[wire] else {
                bail!("nothing drives wire `{name}`");
            };
            let read = |source| match source {
                Source::Signal(signal) => Ok(signal),
                Source::Wire(wire) => Option::ok_or(known[wire], wire),
            };
            match sources.map(read) {
                [Ok(left), Ok(right)] => known[wire] = Some(operation.apply(left, right)),
                [Err(unknown), _] | [_, Err(unknown)] => waiting.extend([wire, unknown]),
            }
        }
    }
}

fn is_wire_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn wire(input: &str) -> Parsed<'_, &str> {
    run_of("a wire", |byte| byte.is_ascii_lowercase()).parse(input)
}

fn source(input: &str) -> Parsed<'_, Source<&str>> {
    alt((wire.map(Source::Wire), number.map(Source::Signal))).parse(input)
}

fn gate(input: &str) -> Parsed<'_, Gate<&str>> {
    let named = |name, operation: Operation| literal(name).map(move |_| operation);
    let operation = alt((
        named(" AND ", Operation::And),
        named(" OR ", Operation::Or),
        named(" LSHIFT ", Operation::LeftShift),
        named(" RSHIFT ", Operation::RightShift),
    ));
    alt((
        preceded(literal("NOT "), source).map(|only| Gate(Operation::Not, [only; 2])),
        (source, operation, source).map(|(left, operation, right)| Gate(operation, [left, right])),
        source.map(|only| Gate(Operation::Pass, [only; 2])),
    ))
    .parse(input)
}

/// Reads one gate a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Circuit> {
    let (mut wires, mut gates) = (Names::new(), Vec::new());
    for (Gate(operation, sources), _, name) in
        parse_all(lines((gate, literal(" -> "), wire)), input)?
    {
        let sources = sources.map(|source| match source {
            Source::Signal(signal) => Source::Signal(signal),
            Source::Wire(name) => Source::Wire(wires.intern(name)),
        });
        let driven = wires.intern(name);
        gates.resize(wires.len(), None);
        if gates[driven].replace(Gate(operation, sources)).is_some() {
            return Err(
                Error::new(format!("wire `{name}` has two sources")).at_fragment(input, name)
            );
        }
    }
    Ok(Circuit { wires: wires.into_owned(), gates })
}

/// The signal on wire `a`.
#[aoc(day7, part1)]
pub fn part1(circuit: &Circuit) -> Result<u16> {
    circuit.signal(circuit.wire(&WIRE.get())?, &mut circuit.nothing_known())
}

/// The signal on wire `a`, once its first one is forced onto `b`.
#[aoc(day7, part2)]
pub fn part2(circuit: &Circuit) -> Result<u16> {
    let mut known = circuit.nothing_known();
    known[circuit.wire("b")?] = Some(part1(circuit)?);
    circuit.signal(circuit.wire(&WIRE.get())?, &mut known)
}

day!(
    2015, 7, "Some Assembly Required",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&WIRE],
);
