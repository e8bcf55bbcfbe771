//! # [Some Assembly Required](https://adventofcode.com/2015/day/7)
//!
//! Gates of 16 bits drive named wires. What signal reaches wire `a`? And what if that signal is
//! then forced onto wire `b`?
//!
//! **Each wire is worked out once, after the wires that it reads.** A stack holds those that are
//! still waiting, so the circuit may be of any depth.
//!
//! Techniques: depth-first search, topological order.
//!
//! Limits: a wire has one source, and those that `a` needs form no loop. A shift by 16 or more
//! gives 0.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;

#[derive(Clone, Copy)]
enum Source<Wire> {
    Signal(u16),
    Wire(Wire),
}

type Operation = fn(u16, u16) -> u16;

/// A gate with one input reads it twice.
#[derive(Clone, Copy)]
struct Gate<Wire>(Operation, [Source<Wire>; 2]);

/// The wires, and the gate that drives each.
pub struct Circuit {
    wires: Names,
    gates: Vec<Option<Gate<usize>>>,
}

impl Circuit {
    fn wire(&self, name: &str) -> Result<usize> {
        Ok(self.wires.get(name).ok_or(format!("there is no wire `{name}`"))?)
    }

    fn signal_on_a(&self, forced: Option<(usize, u16)>) -> Result<u16> {
        let mut signals = vec![None; self.gates.len()];
        if let Some((wire, signal)) = forced {
            signals[wire] = Some(signal);
        }
        let (mut waiting, mut signal) = (vec![self.wire("a")?], 0);
        while let Some(&wire) = waiting.last() {
            let name = self.wires.name(wire);
            ensure!(waiting.len() <= 2 * self.gates.len(), "wire `{name}` depends on itself");
            let Some(Gate(operation, sources)) = self.gates[wire] else {
                bail!("nothing drives wire `{name}`");
            };
            let read = |source| match source {
                Source::Signal(signal) => Ok(signal),
                Source::Wire(wire) => Option::ok_or(signals[wire], wire),
            };
            match sources.map(read) {
                [Err(unknown), _] | [_, Err(unknown)] => waiting.push(unknown),
                [Ok(left), Ok(right)] => {
                    signal = operation(left, right);
                    signals[wire] = Some(signal);
                    waiting.pop();
                }
            }
        }
        Ok(signal)
    }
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
        named(" AND ", |left, right| left & right),
        named(" OR ", |left, right| left | right),
        named(" LSHIFT ", |left, right| left.unbounded_shl(right.into())),
        named(" RSHIFT ", |left, right| left.unbounded_shr(right.into())),
    ));
    alt((
        preceded(literal("NOT "), source).map(|only| Gate(|signal, _| !signal, [only; 2])),
        (source, operation, source).map(|(left, operation, right)| Gate(operation, [left, right])),
        source.map(|only| Gate(|signal, _| signal, [only; 2])),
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
    circuit.signal_on_a(None)
}

/// The signal on wire `a`, once its first one is forced onto `b`.
#[aoc(day7, part2)]
pub fn part2(circuit: &Circuit) -> Result<u16> {
    circuit.signal_on_a(Some((circuit.wire("b")?, part1(circuit)?)))
}

day!(2015, 7, "Some Assembly Required");
