//! Counts pulses with one entry in the queue for all that a module sends at once, and with one
//! number for all that a conjunction remembers. A machine of counters is not run at all.

pub mod counting;

use advent_algo::Budget;
use advent_puzzle::Result;

use crate::{BROADCASTER, Kind, Machine, PRESSES, pulse_budget};

/// A module's wires are side by side, and it sends the same pulse down all of them.
#[derive(Clone, Copy)]
struct Burst {
    first_wire: u32,
    end_wire: u32,
    is_high: bool,
    /// What the wires carried last, which is what the conjunctions on them remember.
    was_high: bool,
}

struct State {
    kind: Kind,
    latest: Burst,
    low_inputs: usize,
}

struct Circuit {
    states: Vec<State>,
    /// Where each wire leads. The first is the button's.
    wires: Vec<usize>,
    queue: Vec<Burst>,
    budget: Budget,
}

const BUTTON: Burst = Burst { first_wire: 0, end_wire: 1, is_high: false, was_high: false };

impl Circuit {
    fn new(machine: &Machine) -> Self {
        let (mut states, mut wires) = (Vec::new(), vec![BROADCASTER]);
        for module in &machine.modules {
            let first_wire = wires.len() as u32;
            wires.extend(&module.outputs);
            let latest = Burst { first_wire, end_wire: wires.len() as u32, ..BUTTON };
            states.push(State { kind: module.kind, latest, low_inputs: module.inputs.len() });
        }
        Self { states, wires, queue: Vec::new(), budget: pulse_budget() }
    }

    fn press(&mut self, counts: &mut [u64; 2]) -> Result<()> {
        self.queue.clear();
        self.queue.push(BUTTON);
        let mut next = 0;
        while let Some(&Burst { first_wire, end_wire, is_high, was_high }) = self.queue.get(next) {
            let wires = &self.wires[first_wire as usize..end_wire as usize];
            self.budget.spend(wires.len() as u64)?;
            counts[usize::from(is_high)] += wires.len() as u64;
            next += 1;
            for &to in wires {
                let state = &mut self.states[to];
                let sends_high = match state.kind {
                    Kind::Broadcaster => is_high,
                    Kind::FlipFlop if !is_high => !state.latest.is_high,
                    Kind::Conjunction => {
                        state.low_inputs =
                            state.low_inputs + usize::from(was_high) - usize::from(is_high);
                        state.low_inputs > 0
                    }
                    Kind::FlipFlop | Kind::Sink => continue,
                };
                let burst =
                    Burst { is_high: sends_high, was_high: state.latest.is_high, ..state.latest };
                state.latest.is_high = sends_high;
                self.queue.push(burst);
            }
        }
        Ok(())
    }
}

/// The low pulses and the high ones.
pub fn count_pulses(machine: &Machine) -> Result<[u64; 2]> {
    if let Some(counts) = counting::count_pulses(machine) {
        return Ok(counts);
    }
    let (mut circuit, mut counts) = (Circuit::new(machine), [0, 0]);
    for _ in 0..PRESSES {
        circuit.press(&mut counts)?;
    }
    Ok(counts)
}
