//! Counts the pulses of a machine of binary counters without sending them.
//!
//! Until a counter resets, each bit changes half as often as the one before it, and sends high and
//! low by turns. Its hub answers each pulse with a high one, which flip-flops ignore. The inverter
//! makes that low, and the last conjunction makes it high again.

use crate::counters::{self, Counter};
use crate::{BROADCASTER, Kind, Machine, PRESSES, pulse_budget};

/// The low pulses and the high ones, if the machine is only counters and none resets in time.
pub fn count_pulses(machine: &Machine) -> Option<[u64; 2]> {
    let (modules, rx, presses) = (&machine.modules, machine.rx?, PRESSES as u64);
    // How often each module sends low, and how often high.
    let (mut sent, mut replies) = (vec![None; modules.len()], 0);
    for Counter { bits, hub, inverter, period } in counters::feeding(machine, rx)? {
        if period <= presses {
            return None;
        }
        let mut heard = 0;
        for (place, bit) in bits.into_iter().enumerate() {
            let changes = presses >> place;
            sent[bit] = Some([changes / 2, changes.div_ceil(2)]);
            heard += changes * (period >> place & 1);
        }
        (sent[hub], sent[inverter]) = (Some([0, heard]), Some([heard, 0]));
        replies += heard;
    }
    (sent[BROADCASTER], sent[modules[rx].inputs[0]]) = (Some([presses, 0]), Some([0, replies]));
    let mut counts = [presses, 0];
    for (module, sent) in modules.iter().zip(sent).filter(|(module, _)| module.kind != Kind::Sink) {
        for (count, times) in counts.iter_mut().zip(sent?) {
            *count += times * module.outputs.len() as u64;
        }
    }
    pulse_budget().spend(counts[0] + counts[1]).ok()?;
    Some(counts)
}
