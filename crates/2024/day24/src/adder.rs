//! The search for swaps that make a circuit a ripple-carry adder.

use advent_puzzle::{Result, ensure};
use rustc_hash::FxHashMap;

use crate::Operation::{self, And, Or, Xor};
use crate::{Circuit, Wire};

const MOST_TRACES: u32 = 2_000_000;

type Swap = [Wire; 2];

/// Where a trace stops.
enum Fault {
    NoGate(Operation, [Wire; 2]),
    WrongOutput(Swap),
}

struct Search<'a> {
    circuit: &'a Circuit,
    /// Each gate's output as listed, by its operation and its inputs in order.
    outputs: FxHashMap<(Operation, Wire, Wire), Wire>,
    xs: Vec<Wire>,
    ys: Vec<Wire>,
    zs: Vec<Wire>,
    swaps: Vec<Swap>,
    /// The wires that the latest trace found in their right places.
    is_settled: Vec<bool>,
    traces: u32,
}

/// Up to `most` swaps, of different wires, after which the circuit adds.
pub fn repair(circuit: &Circuit, most: usize) -> Result<Vec<Swap>> {
    let bus = |letter| -> Vec<Wire> {
        (0..128).map_while(|bit| circuit.names.get(&format!("{letter}{bit:02}"))).collect()
    };
    let (xs, ys, zs) = (bus('x'), bus('y'), bus('z'));
    let (bits, inputs) = (xs.len(), circuit.inputs.len());
    let are_inputs = inputs == 2 * bits && xs.iter().chain(&ys).all(|&wire| wire < inputs);
    ensure!(
        are_inputs && ys.len() == bits && zs.len() == bits + 1,
        "an adder needs as many inputs from `x00` as from `y00`, and one more output from `z00`"
    );
    let gates = 5 * bits - 3;
    ensure!(circuit.gates.len() == gates, "a ripple-carry adder of {bits} bits has {gates} gates");
    let outputs = circuit.gates.iter().map(|gate| (key(gate.operation, gate.inputs), gate.output));
    let (outputs, is_settled) = (outputs.collect(), vec![false; circuit.names.len()]);
    let mut search =
        Search { circuit, outputs, xs, ys, zs, swaps: Vec::new(), is_settled, traces: 0 };
    ensure!(search.mend(most)?, "no {most} swaps make the circuit a ripple-carry adder");
    Ok(search.swaps)
}

fn key(operation: Operation, [a, b]: [Wire; 2]) -> (Operation, Wire, Wire) {
    (operation, a.min(b), a.max(b))
}

impl Search<'_> {
    fn mend(&mut self, most: usize) -> Result<bool> {
        self.traces += 1;
        ensure!(self.traces <= MOST_TRACES, "the search takes more than {MOST_TRACES} traces");
        let mut remedies = match self.trace() {
            Ok(()) => return Ok(true),
            Err(_) if self.swaps.len() == most => return Ok(false),
            Err(Fault::WrongOutput(swap)) => vec![swap],
            Err(Fault::NoGate(operation, inputs)) => self.remedies(operation, inputs),
        };
        let is_free = |wire: &Wire| {
            let is_output = *wire >= self.circuit.inputs.len();
            is_output && !self.is_settled[*wire] && !self.swaps.as_flattened().contains(wire)
        };
        remedies.retain(|swap| swap[0] != swap[1] && swap.iter().all(is_free));
        for swap in remedies {
            self.swaps.push(swap);
            if self.mend(most)? {
                return Ok(true);
            }
            self.swaps.pop();
        }
        Ok(false)
    }

    /// Swaps that lead `a` and `b` to some gate: first the gates that one of them reaches already.
    fn remedies(&self, operation: Operation, [a, b]: [Wire; 2]) -> Vec<Swap> {
        let (mut whole, mut halves) = (Vec::new(), Vec::new());
        for gate in self.circuit.gates.iter().filter(|gate| gate.operation == operation) {
            let [left, right] = gate.inputs;
            for [one, other] in [[left, right], [right, left]] {
                match (one == a, other == b) {
                    (true, _) => whole.push([b, other]),
                    (_, true) => whole.push([a, one]),
                    // The next trace stops here again, and moves `b`.
                    _ => halves.push([a, one]),
                }
            }
        }
        [whole, halves].concat()
    }

    fn trace(&mut self) -> Result<(), Fault> {
        self.is_settled.fill(false);
        let lowest = [self.xs[0], self.ys[0]];
        let sum = self.gate(Xor, lowest)?;
        self.expect_output(sum, 0)?;
        let mut carry = self.gate(And, lowest)?;
        for bit in 1..self.xs.len() {
            let digits = [self.xs[bit], self.ys[bit]];
            let half_sum = self.gate(Xor, digits)?;
            let sum = self.gate(Xor, [half_sum, carry])?;
            self.expect_output(sum, bit)?;
            let carries = [self.gate(And, digits)?, self.gate(And, [half_sum, carry])?];
            carry = self.gate(Or, carries)?;
        }
        self.expect_output(carry, self.xs.len())
    }

    /// The wire that this gate drives, after the swaps.
    fn gate(&mut self, operation: Operation, inputs: [Wire; 2]) -> Result<Wire, Fault> {
        let &listed =
            self.outputs.get(&key(operation, inputs)).ok_or(Fault::NoGate(operation, inputs))?;
        for wire in inputs {
            self.is_settled[wire] = true;
        }
        let swap = self.swaps.iter().find(|swap| swap.contains(&listed));
        Ok(swap.map_or(listed, |&[a, b]| if a == listed { b } else { a }))
    }

    fn expect_output(&mut self, wire: Wire, bit: usize) -> Result<(), Fault> {
        if wire != self.zs[bit] {
            return Err(Fault::WrongOutput([wire, self.zs[bit]]));
        }
        self.is_settled[wire] = true;
        Ok(())
    }
}
