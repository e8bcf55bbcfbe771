//! An adder of 45 bits, with a swap inside four of its stages.

use advent_puzzle::Rng;
use itertools::Itertools;

const BITS: usize = 45;

/// The gates that may be swapped, by their places in a stage.
const FAULTS: [[usize; 2]; 4] = [[0, 1], [2, 1], [2, 3], [2, 4]];

/// Each gate's inputs and operation as text, and its output. Later stages have five gates each.
pub fn adder(rng: &mut Rng, bits: usize) -> (Vec<String>, Vec<String>) {
    let name = || (0..3).map(|_| rng.char('a'..='w')).collect::<String>();
    let mut names = std::iter::repeat_with(name).unique().take(4 * bits).collect_vec();
    let (mut gates, mut outputs) = (Vec::new(), Vec::new());
    let mut gate = |a: &str, operation, b: &str, output: Option<usize>| {
        let (a, b) = if rng.bool() { (a, b) } else { (b, a) };
        let output = output.map(|bit| format!("z{bit:02}")).or_else(|| names.pop());
        gates.push(format!("{a} {operation} {b}"));
        outputs.extend(output.clone());
        output.unwrap_or_default()
    };
    gate("x00", "XOR", "y00", Some(0));
    let mut carry = gate("x00", "AND", "y00", None);
    for bit in 1..bits {
        let (x, y) = (format!("x{bit:02}"), format!("y{bit:02}"));
        let (half_sum, both) = (gate(&x, "XOR", &y, None), gate(&x, "AND", &y, None));
        gate(&half_sum, "XOR", &carry, Some(bit));
        let passed_on = gate(&half_sum, "AND", &carry, None);
        carry = gate(&both, "OR", &passed_on, (bit + 1 == bits).then_some(bits));
    }
    (gates, outputs)
}

pub fn text(rng: &mut Rng, bits: usize, gates: &[String], outputs: &[String]) -> String {
    let wires = ['x', 'y'].into_iter().cartesian_product(0..bits);
    let values = wires.map(|(bus, bit)| format!("{bus}{bit:02}: {}", rng.u8(..2))).join("\n");
    let mut lines =
        gates.iter().zip(outputs).map(|(gate, to)| format!("{gate} -> {to}")).collect_vec();
    rng.shuffle(&mut lines);
    format!("{values}\n\n{}\n", lines.join("\n"))
}

/// An adder with each of the faults in one of these stages.
fn damaged(rng: &mut Rng, bits: usize, stages: [usize; 4]) -> String {
    let (gates, mut outputs) = adder(rng, bits);
    let mut faults = FAULTS;
    rng.shuffle(&mut faults);
    for (bit, [one, other]) in stages.into_iter().zip(faults) {
        let first_gate = 2 + 5 * (bit - 1);
        outputs.swap(first_gate + one, first_gate + other);
    }
    text(rng, bits, &gates, &outputs)
}

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let stages = [0, 10, 20, 30].map(|tens| tens + rng.usize(3..=10));
    damaged(rng, BITS, stages)
}

/// The narrowest adder whose first and last stages are sound, as those of real ones are.
pub fn small(rng: &mut Rng) -> String {
    damaged(rng, 6, [1, 2, 3, 4])
}
