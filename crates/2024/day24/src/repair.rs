//! The search for swaps that make a circuit a ripple-carry adder.
//!
//! No swap changes what a gate reads. So an adder is built from its lowest bit by choosing the gates
//! for each stage, and that choice says which wire each earlier gate has to drive.

use advent_algo::Budget;
use advent_puzzle::{Result, bail, ensure};
use itertools::Itertools;

use crate::Operation::{self, And, Or, Xor};
use crate::{Adder, Circuit, Gate, SWAPS, Wire};

const MOST_TRIALS: u64 = 200_000_000;

/// A gate's output as it is listed, and the wire that the gate has to drive.
type Connection = [Wire; 2];

/// An XOR and an AND gate that read the same two wires, and their outputs as listed.
#[derive(Clone, Copy)]
struct HalfAdder {
    inputs: [Wire; 2],
    sum: Wire,
    carry: Wire,
}

/// The gates, sorted by their possible jobs.
struct Parts<'a> {
    /// For each bit, the half adder that reads `x` and `y`.
    digits: Vec<HalfAdder>,
    others: Vec<HalfAdder>,
    ors: Vec<&'a Gate>,
}

struct Search<'a> {
    parts: &'a Parts<'a>,
    zs: &'a [Wire],
    is_misplaced: Vec<bool>,
    /// The wire that each has been swapped with, which is itself for one that stays.
    partners: Vec<Option<Wire>>,
    /// How many wires may still be swapped that do not look misplaced.
    spare: usize,
    budget: Budget,
    repair: Option<Vec<Connection>>,
}

/// The fewest swaps after which the circuit adds. They take in all of the `misplaced` wires.
pub fn fewest_swaps(
    circuit: &Circuit,
    adder: &Adder,
    misplaced: &[Wire],
) -> Result<Vec<Connection>> {
    if let Some(parts) = &Parts::new(circuit, adder) {
        let wires = 0..circuit.names.len();
        let mut search = Search {
            parts,
            zs: &adder.zs,
            is_misplaced: wires.clone().map(|wire| misplaced.contains(&wire)).collect(),
            partners: wires.map(|wire| (wire < circuit.inputs.len()).then_some(wire)).collect(),
            spare: 0,
            budget: Budget::new(MOST_TRIALS).counting("trials of a gate"),
            repair: None,
        };
        for swaps in misplaced.len().div_ceil(2)..=SWAPS {
            search.spare = 2 * swaps - misplaced.len();
            let lowest = parts.digits[0];
            search
                .connect(&[[lowest.sum, adder.zs[0]]], &|search| search.stage(1, lowest.carry))?;
            if let Some(repair) = search.repair.take() {
                return Ok(repair);
            }
        }
    }
    bail!("no {SWAPS} swaps make the circuit a ripple-carry adder")
}

impl<'a> Parts<'a> {
    /// `None` if the `x` and `y` of some bit do not go into a half adder.
    fn new(circuit: &'a Circuit, adder: &Adder) -> Option<Self> {
        let all = |kind: Operation| circuit.gates.iter().filter(move |gate| gate.operation == kind);
        let in_order = |[a, b]: [Wire; 2]| [a.min(b), a.max(b)];
        let ands = all(And).map(|gate| (in_order(gate.inputs), gate.output)).collect_vec();
        let half_adder = |xor: &Gate| {
            let &(inputs, carry) = ands.iter().find(|and| and.0 == in_order(xor.inputs))?;
            Some(HalfAdder { inputs, sum: xor.output, carry })
        };
        let mut others = all(Xor).filter_map(half_adder).collect_vec();
        let digits = adder.xs.iter().zip(&adder.ys).map(|(&x, &y)| {
            let index = others.iter().position(|half| half.inputs == in_order([x, y]))?;
            Some(others.swap_remove(index))
        });
        let digits = digits.collect::<Option<_>>()?;
        Some(Self { digits, others, ors: all(Or).collect() })
    }
}

/// The ways to lead two outputs into a gate. To swap them with each other would be a wasted swap.
fn ways_in([one, other]: [Wire; 2], [a, b]: [Wire; 2]) -> impl Iterator<Item = [Connection; 2]> {
    let useful = [[a, b], [b, a]].into_iter().filter(move |&wires| wires != [other, one]);
    useful.map(move |[first, second]| [[one, first], [other, second]])
}

impl Search<'_> {
    /// Tries every way to build the stages from `bit` up, after the gate listed as driving `carry`.
    fn stage(&mut self, bit: usize, carry: Wire) -> Result<()> {
        let (parts, z) = (self.parts, self.zs[bit]);
        let Some(first) = parts.digits.get(bit) else {
            return self.connect(&[[carry, z]], &Self::note_repair);
        };
        self.budget.spend(parts.others.len() as u64)?;
        for second in &parts.others {
            if !self.may_lead([first.sum, carry], second.inputs) {
                continue;
            }
            for [one, other] in ways_in([first.sum, carry], second.inputs) {
                self.connect(&[one, other, [second.sum, z]], &|search| {
                    search.carry_out(bit, [first.carry, second.carry])
                })?;
            }
        }
        Ok(())
    }

    /// Tries every OR gate as the one that joins the two `carries` of this stage.
    fn carry_out(&mut self, bit: usize, carries: [Wire; 2]) -> Result<()> {
        let parts = self.parts;
        self.budget.spend(parts.ors.len() as u64)?;
        for or in &parts.ors {
            if !self.may_lead(carries, or.inputs) {
                continue;
            }
            for connections in ways_in(carries, or.inputs) {
                self.connect(&connections, &|search| search.stage(bit + 1, or.output))?;
            }
        }
        Ok(())
    }

    /// A quick look, which rules out nearly every gate once only misplaced wires may move.
    fn may_lead(&self, outputs: [Wire; 2], inputs: [Wire; 2]) -> bool {
        let is_open = |&wire: &Wire| {
            self.is_misplaced[wire] || outputs.contains(&self.partners[wire].unwrap_or(wire))
        };
        self.spare > 0 || inputs.iter().all(is_open)
    }

    /// Makes the connections if the swaps allow it, goes on with `then`, and takes them back.
    fn connect(
        &mut self,
        connections: &[Connection],
        then: &impl Fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let Some((&[listed, wanted], rest)) = connections.split_first() else { return then(self) };
        if self.partners[listed] == Some(wanted) {
            return self.connect(rest, then);
        }
        let is_free = self.partners[listed].is_none() && self.partners[wanted].is_none();
        let cost = |wire: Wire| usize::from(listed != wanted && !self.is_misplaced[wire]);
        let cost = cost(listed) + cost(wanted);
        if is_free && cost <= self.spare {
            (self.partners[listed], self.partners[wanted]) = (Some(wanted), Some(listed));
            self.spare -= cost;
            self.connect(rest, then)?;
            self.spare += cost;
            (self.partners[listed], self.partners[wanted]) = (None, None);
        }
        Ok(())
    }

    fn note_repair(&mut self) -> Result<()> {
        let pairs = self.partners.iter().enumerate().filter_map(|(wire, &to)| Some([wire, to?]));
        let swaps = pairs.filter(|[wire, partner]| wire < partner).collect_vec();
        let wires = |swaps: &[Connection]| swaps.concat().into_iter().sorted().collect_vec();
        let earlier = self.repair.get_or_insert_with(|| swaps.clone());
        ensure!(wires(earlier) == wires(&swaps), "more than one set of wires mends the adder");
        Ok(())
    }
}
