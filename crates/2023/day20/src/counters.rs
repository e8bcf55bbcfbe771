//! Recognises a machine of binary counters.
//!
//! A counter is a chain of flip-flops, lowest bit first, and a conjunction, its hub. The bits that
//! are set in its period feed the hub, which first sends low when the count reaches that number.
//! That sets the other bits and adds one, so the count carries round to zero within the same press.
//!
//! Each hub reaches a last conjunction through an inverter. All those ways are equally long, so
//! counters that reset in the same press are high there together.

use crate::{BROADCASTER, Kind, Machine, Module};

pub struct Counter {
    /// The flip-flops, lowest first.
    pub bits: Vec<usize>,
    pub hub: usize,
    pub inverter: usize,
    pub period: u64,
}

fn are_same(actual: &[usize], expected: &[usize]) -> bool {
    actual.len() == expected.len() && expected.iter().all(|module| actual.contains(module))
}

/// The counter that reports through `inverter`, if every wire into it is as it should be.
fn counter(modules: &[Module], inverter: usize) -> Option<Counter> {
    let is = |module: usize, kind| modules[module].kind == kind;
    let &[hub] = &modules[inverter].inputs[..] else { return None };
    let is_first = |&bit: &usize| are_same(&modules[bit].inputs, &[BROADCASTER, hub]);
    let mut bit = modules[hub].inputs.iter().copied().find(is_first)?;
    let (mut bits, mut period) = (Vec::new(), 1_u64);
    for place in 1..u64::BITS {
        if !is(bit, Kind::FlipFlop) {
            return None;
        }
        bits.push(bit);
        if period.count_ones() as usize == modules[hub].inputs.len() {
            let are_conjunctions = is(hub, Kind::Conjunction) && is(inverter, Kind::Conjunction);
            return are_conjunctions.then_some(Counter { bits, hub, inverter, period });
        }
        let next = modules[bit].outputs.iter().copied().find(|&next| is(next, Kind::FlipFlop))?;
        let is_set = modules[next].outputs.contains(&hub);
        if !are_same(&modules[next].inputs, &[bit, hub][..if is_set { 1 } else { 2 }]) {
            return None;
        }
        period |= u64::from(is_set) << place;
        bit = next;
    }
    None
}

/// The counters that feed `rx`, if nothing else does.
pub fn feeding(machine: &Machine, rx: usize) -> Option<Vec<Counter>> {
    let modules = &machine.modules;
    let &[last] = &modules[rx].inputs[..] else { return None };
    let inverters = &modules[last].inputs;
    if modules[last].kind != Kind::Conjunction
        || inverters.is_empty()
        || !modules[BROADCASTER].inputs.is_empty()
    {
        return None;
    }
    inverters.iter().map(|&inverter| counter(modules, inverter)).collect()
}

/// The periods of those counters.
pub fn periods(machine: &Machine, rx: usize) -> Option<Vec<u64>> {
    Some(feeding(machine, rx)?.iter().map(|counter| counter.period).collect())
}
