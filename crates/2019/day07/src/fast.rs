//! Tries all the orders at once. The 24 that have the same phase in the same place run the same
//! instructions on different signals, so one amplifier in [`Lockstep`] serves them all.

use std::ops::Range;

use advent_machines::intcode::Machine;
use advent_machines::intcode::lockstep::Lockstep;

const PLACES: usize = 5;
const ORDERS: usize = 120;
const ALIKE: usize = ORDERS / PLACES;

#[derive(Clone, Copy, PartialEq)]
pub enum Wiring {
    Row,
    Loop,
}

/// It is `None` unless each amplifier answers each signal with one, by a path that does not depend on
/// the signal, and the signals are no larger than real ones.
pub fn strongest(program: &Machine, phases: Range<i64>, wiring: Wiring) -> Option<i64> {
    let primed = |phase| {
        let mut amplifier = program.clone();
        let is_silent = amplifier.exchange(&[phase]).ok()?.is_empty();
        Lockstep::new(&amplifier, ALIKE).filter(|_| is_silent)
    };
    let primed: Vec<_> = phases.map(primed).collect::<Option<_>>()?;
    // Place by place, an amplifier for each phase, and the orders that it serves.
    let mut amplifiers: Vec<_> = (0..PLACES * PLACES)
        .map(|index| (primed[index % PLACES].clone(), Vec::with_capacity(ALIKE)))
        .collect();
    for order in 0..ORDERS {
        for (place, phase) in nth_order(order).into_iter().enumerate() {
            amplifiers[place * PLACES + phase].1.push(order);
        }
    }
    let mut signals = [0; ORDERS];
    loop {
        for (amplifier, orders) in &mut amplifiers {
            let replies = amplifier.reply(orders.iter().map(|&order| signals[order]).collect())?;
            for (&order, &reply) in orders.iter().zip(&*replies) {
                signals[order] = reply;
            }
        }
        let mut last = amplifiers.iter().rev().take(PLACES);
        if wiring == Wiring::Row || last.all(|(amplifier, _)| amplifier.is_halted()) {
            return signals.into_iter().max().map(i64::from);
        }
    }
}

/// Each digit of `number`, in the bases 2 to 5, chooses a swap.
fn nth_order(mut number: usize) -> [usize; PLACES] {
    let mut order = std::array::from_fn(|phase| phase);
    for base in 2..=PLACES {
        order.swap(base - 1, number % base);
        number /= base;
    }
    order
}
