//! A machine at work, pulse by pulse.

use crate::{BROADCASTER, Kind, Machine};

pub const MOST_PULSES: usize = 20_000_000;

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

pub struct Circuit {
    states: Vec<State>,
    /// Where each wire leads. The first is the button's.
    wires: Vec<usize>,
    queue: Vec<Burst>,
    pulses: usize,
}

const BUTTON: Burst = Burst { first_wire: 0, end_wire: 1, is_high: false, was_high: false };

impl Circuit {
    pub fn new(machine: &Machine) -> Self {
        let (mut states, mut wires) = (Vec::new(), vec![BROADCASTER]);
        for module in &machine.modules {
            let first_wire = wires.len() as u32;
            wires.extend(&module.outputs);
            let latest = Burst { first_wire, end_wire: wires.len() as u32, ..BUTTON };
            states.push(State { kind: module.kind, latest, low_inputs: module.inputs.len() });
        }
        Self { states, wires, queue: Vec::new(), pulses: 0 }
    }

    /// Shows `watch` each pulse, as its destination and whether it is high. Gives `false` if the
    /// pulses pass their limit.
    pub fn press(&mut self, mut watch: impl FnMut(usize, bool)) -> bool {
        self.queue.clear();
        self.queue.push(BUTTON);
        let mut next = 0;
        while let Some(&Burst { first_wire, end_wire, is_high, was_high }) = self.queue.get(next) {
            let wires = &self.wires[first_wire as usize..end_wire as usize];
            (next, self.pulses) = (next + 1, self.pulses + wires.len());
            if self.pulses > MOST_PULSES {
                return false;
            }
            for &to in wires {
                watch(to, is_high);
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
        true
    }

    pub fn presses_until_low(mut self, module: usize) -> Option<u64> {
        let (mut presses, mut is_hit, mut has_settled) = (0, false, true);
        while has_settled && !is_hit {
            has_settled = self.press(|to, is_high| is_hit |= to == module && !is_high);
            presses += 1;
        }
        is_hit.then_some(presses)
    }
}
