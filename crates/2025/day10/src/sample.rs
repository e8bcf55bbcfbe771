//! Machines with up to two more buttons than lights, and goals made by pressing them.

use advent_algo::ones;
use advent_puzzle::Rng;
use itertools::Itertools;

pub fn machine(rng: &mut Rng, positions: usize, buttons: usize, most_presses: u32) -> String {
    let mut sets = Vec::new();
    while sets.iter().fold(0, |all, set| all | set) != (1 << positions) - 1 {
        let random = std::iter::repeat_with(|| rng.u32(1..1 << positions));
        sets = random.unique().take(buttons).collect();
    }
    let (mut lights, mut counters) = (sets[0], vec![0; positions]);
    for &set in &sets {
        let presses = rng.u32(..=most_presses);
        ones(set).for_each(|position| counters[position] += presses);
        lights ^= if rng.bool() && lights != set { set } else { 0 };
    }
    let lamps: String =
        (0..positions).map(|it| if lights >> it & 1 == 1 { '#' } else { '.' }).collect();
    let sets = sets.iter().map(|&set| format!("({})", ones(set).join(","))).join(" ");
    format!("[{lamps}] {sets} {{{}}}", counters.iter().join(","))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let line = |_| {
        let positions = rng.usize(4..=10);
        let (buttons, most_presses) =
            (positions + rng.usize(..5) - 2, if rng.u8(..4) == 0 { 40 } else { 20 });
        machine(rng, positions, buttons, most_presses)
    };
    (0..180 * scale).map(line).join("\n") + "\n"
}

pub fn small(rng: &mut Rng) -> String {
    let positions = rng.usize(3..=4);
    let buttons = positions + rng.usize(..4) - 1;
    machine(rng, positions, buttons, 4)
}

/// Whether each machine has a light to turn on, and no two buttons alike.
pub fn is_realistic(input: &str) -> bool {
    let is_usual = |it: &crate::Machine| it.lights != 0 && it.buttons.iter().all_unique();
    crate::parse(input).is_ok_and(|machines| machines.iter().all(is_usual))
}
