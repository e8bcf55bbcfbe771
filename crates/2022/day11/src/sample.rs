//! Monkeys with prime divisors. Nobody throws to the one that squares, which keeps worry low.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let operations = vec!["* old", "* 7", "* 13", "+ 1", "+ 3", "+ 4", "+ 6", "+ 8"];
    troop(rng, operations, 8, scale.min(30))
}

/// Three or four monkeys, as each needs two others to throw to.
pub fn small(rng: &mut Rng) -> String {
    let operations = ["* 7", "+ 1", "+ 6", "* old"][..rng.usize(3..=4)].to_vec();
    troop(rng, operations, 2, 1)
}

/// Whether every monkey starts with an item, and has two different monkeys to throw to.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|monkeys| {
        monkeys.iter().all(|it| !it.items.is_empty() && it.targets[0] != it.targets[1])
    })
}

fn troop(rng: &mut Rng, mut operations: Vec<&str>, most_items: usize, scale: usize) -> String {
    // The monkeys decide how long cycles are, and so the time. They stay the same at every scale.
    let mut worries = rng.fork();
    let mut divisors = [2, 3, 5, 7, 11, 13, 17, 19];
    let monkeys = 0..operations.len();
    rng.shuffle(&mut divisors);
    rng.shuffle(&mut operations);
    // Only monkeys that add throw to those that multiply, so that relief keeps up.
    let adds = |monkey: usize| operations[monkey].starts_with('+');
    let monkey = |index| {
        let may_catch = |&other: &usize| adds(other) || adds(index) && operations[other] != "* old";
        let mut targets =
            monkeys.clone().filter(|&other| other != index).filter(may_catch).collect_vec();
        rng.shuffle(&mut targets);
        let count = rng.usize(1..=most_items) * scale;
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
    monkeys.clone().map(monkey).join("\n\n")
}
