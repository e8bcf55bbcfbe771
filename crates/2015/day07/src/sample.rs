//! A shift register that scrambles wire `b` and gathers 16 of its bits, with its gates shuffled.

use std::fmt::Display;

use advent_puzzle::Rng;

use crate::{Circuit, Gate, Operation, Source, parse, part1, part2};

/// `a`, `b` and so on, and then longer names.
fn name(wire: usize) -> String {
    let letter = char::from(b'a' + (wire % 26) as u8);
    if wire < 26 { letter.into() } else { format!("{}{letter}", name(wire / 26 - 1)) }
}

/// The lines so far. The first drives `b`, the next `c`, and so on.
struct Booklet(Vec<String>);

impl Booklet {
    /// Adds a gate, and returns the new wire that it drives.
    fn drive(&mut self, gate: impl Display) -> String {
        let wire = name(self.0.len() + 1);
        self.0.push(format!("{gate} -> {wire}"));
        wire
    }

    fn xor(&mut self, one: &str, other: &str) -> String {
        let either = self.drive(format!("{one} OR {other}"));
        let both = self.drive(format!("{one} AND {other}"));
        let not_both = self.drive(format!("NOT {both}"));
        self.drive(format!("{either} AND {not_both}"))
    }

    fn finish(mut self, rng: &mut Rng, last: &str) -> String {
        self.0.push(format!("{last} -> a"));
        rng.shuffle(&mut self.0);
        self.0.join("\n")
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut booklet = Booklet(Vec::new());
    let mut register = booklet.drive(rng.u16(1..));
    for _ in 0..scale {
        let mut gathered = booklet.drive(0);
        for _ in 0..16 {
            let mut mixed = register.clone();
            for places in [2, 3, 5] {
                let shifted = booklet.drive(format!("{register} RSHIFT {places}"));
                mixed = booklet.xor(&mixed, &shifted);
            }
            let bit = booklet.drive(format!("1 AND {mixed}"));
            let top = booklet.drive(format!("{bit} LSHIFT 15"));
            let rest = booklet.drive(format!("{register} RSHIFT 1"));
            register = booklet.drive(format!("{rest} OR {top}"));
            let earlier = booklet.drive(format!("{gathered} LSHIFT 1"));
            gathered = booklet.drive(format!("{earlier} OR {bit}"));
        }
        register = gathered;
    }
    booklet.finish(rng, &register)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut booklet = Booklet(Vec::new());
        let mut last = booklet.drive(rng.u8(..20));
        booklet.drive(rng.u8(..4));
        for _ in 0..rng.u8(2..=5) {
            let other = name(rng.usize(1..=booklet.0.len()));
            last = booklet.drive(match rng.u8(..7) {
                0 => format!("NOT {last}"),
                1 => format!("1 AND {last}"),
                2 => format!("{last} AND {other}"),
                3 => format!("{last} LSHIFT {}", rng.u8(1..=3)),
                4 => format!("{last} RSHIFT {}", rng.u8(1..=3)),
                _ => format!("{other} OR {last}"),
            });
        }
        let input = booklet.finish(rng, &last);
        if is_realistic(&input) && parse(&input).is_ok_and(|it| part1(&it) != part2(&it)) {
            return input;
        }
    }
}

/// Whether `b` is given a number, every wire has a signal, and no left shift loses a bit.
pub fn is_realistic(input: &str) -> bool {
    let check = |circuit: Circuit| {
        let (b, first) = (circuit.wire("b").ok()?, part1(&circuit).ok()?);
        let Gate(Operation::Pass, [Source::Signal(given), _]) = circuit.gates[b]? else {
            return None;
        };
        Some([given, first].into_iter().all(|signal| {
            let mut known = circuit.nothing_known();
            known[b] = Some(signal);
            (0..known.len()).all(|wire| keeps_its_bits(&circuit, wire, &mut known))
        }))
    };
    parse(input).ok().and_then(check).unwrap_or(false)
}

fn keeps_its_bits(circuit: &Circuit, wire: usize, known: &mut [Option<u16>]) -> bool {
    let Ok(signal) = circuit.signal(wire, known) else { return false };
    match circuit.gates[wire] {
        Some(Gate(Operation::LeftShift, [Source::Wire(from), Source::Signal(places)])) => {
            places < 16 && known[from] == Some(signal >> places)
        }
        Some(Gate(operation, _)) => operation != Operation::LeftShift,
        None => false,
    }
}
