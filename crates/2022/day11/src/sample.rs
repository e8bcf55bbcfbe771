//! Eight monkeys with prime divisors. Nobody throws to the one that squares, which keeps worry low.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // The monkeys decide how long cycles are, and so the time. They stay the same at every scale.
    let mut worries = rng.fork();
    let mut divisors = [2, 3, 5, 7, 11, 13, 17, 19];
    let mut operations = ["* old", "* 7", "* 13", "+ 1", "+ 3", "+ 4", "+ 6", "+ 8"];
    rng.shuffle(&mut divisors);
    rng.shuffle(&mut operations);
    // Only monkeys that add throw to those that multiply, so that relief keeps up.
    let adds = |monkey: usize| operations[monkey].starts_with('+');
    let monkey = |index| {
        let may_catch = |&other: &usize| adds(other) || adds(index) && operations[other] != "* old";
        let mut targets = (0..8).filter(|&other| other != index).filter(may_catch).collect_vec();
        rng.shuffle(&mut targets);
        let count = rng.usize(1..=8) * scale.min(30);
        [
            format!("Monkey {index}:"),
            format!("  Starting items: {}", (0..count).map(|_| worries.u8(50..100)).join(", ")),
            format!("  Operation: new = old {}", operations[index]),
            format!("  Test: divisible by {}", divisors[index]),
            format!("    If true: throw to monkey {}", targets[0]),
            format!("    If false: throw to monkey {}", targets[1]),
        ]
        .join("\n")
    };
    (0..8).map(monkey).join("\n\n")
}
