//! Both parts are linear equations in the presses: modulo 2 for the lights, and in whole numbers for
//! the counters. Elimination gives one way to set the lights and the sets of buttons that change
//! nothing, and all their combinations are tried. The counters are an integer program, which
//! `simplex` solves exactly.

pub mod simplex;
mod table;

use advent_algo::Budget;
use advent_puzzle::Result;

use crate::{MOST_BUTTONS, Machine, NO_LIGHTS};

pub fn fewest_toggles(machine: &Machine, steps: &mut Budget) -> Result<u64> {
    // Each entry is some lights, and buttons that toggle just those. The lowest of its lights is
    // in no later entry.
    let (mut basis, mut idle) = (Vec::with_capacity(MOST_BUTTONS), Vec::new());
    let reduce = |basis: &[(u32, u32)], start: (u32, u32)| {
        basis.iter().fold(start, |(lights, buttons), &(more, by)| {
            let is_needed = u32::from(lights & more & more.wrapping_neg() != 0);
            (lights ^ (more * is_needed), buttons ^ (by * is_needed))
        })
    };
    for (button, &lights) in machine.buttons.iter().enumerate() {
        match reduce(&basis, (lights, 1 << button)) {
            (0, buttons) => idle.push(buttons),
            entry => basis.push(entry),
        }
    }
    let (0, mut pressed) = reduce(&basis, (machine.lights, 0)) else {
        return Err(NO_LIGHTS.into());
    };
    steps.spend(1 << idle.len())?;
    let mut fewest = pressed.count_ones();
    // A Gray code meets every combination, with one change each time.
    for count in 1..1_u32 << idle.len() {
        pressed ^= idle[count.trailing_zeros() as usize];
        fewest = fewest.min(pressed.count_ones());
    }
    Ok(fewest.into())
}
