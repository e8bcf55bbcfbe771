//! Part 2, an item at a time. Items never affect each other, and each soon goes round a cycle.

use advent_algo::number::mod_mul;
use rustc_hash::FxHashMap;

use crate::{ANXIOUS_ROUNDS, Monkey, Operation};

/// An item's holder and worry, between rounds.
type Item = (usize, u64);

/// Where an item is a round later, and a bit for each monkey that inspects it on the way.
fn round(monkeys: &[Monkey], modulus: u64, (mut holder, mut worry): Item) -> (Item, u64) {
    let mut inspectors = 0;
    loop {
        let monkey = &monkeys[holder];
        inspectors |= 1 << holder;
        worry = match monkey.operation {
            Operation::Add(term) => {
                ((u128::from(worry) + u128::from(term)) % u128::from(modulus)) as u64
            }
            Operation::Multiply(factor) => mod_mul(worry, factor.into(), modulus),
            Operation::Square => mod_mul(worry, worry, modulus),
        };
        let target = monkey.targets[usize::from(worry.is_multiple_of(monkey.divisor.into()))];
        if target < holder {
            return ((target, worry), inspectors);
        }
        holder = target;
    }
}

/// How many items each monkey inspects, with worry kept below `modulus`.
pub fn inspections(monkeys: &[Monkey], modulus: u64) -> Vec<u64> {
    let held = monkeys.iter().enumerate();
    let items = held.flat_map(|(holder, it)| it.items.iter().map(move |&worry| (holder, worry)));
    let mut inspections = vec![0; monkeys.len()];
    let (mut seen, mut history) = (FxHashMap::default(), Vec::new());
    for (holder, worry) in items {
        let mut item = (holder, worry.into());
        seen.clear();
        history.clear();
        let lead_in = loop {
            let first_seen = *seen.entry(item).or_insert(history.len());
            if first_seen < history.len() || history.len() == ANXIOUS_ROUNDS {
                break first_seen;
            }
            let (next, inspectors) = round(monkeys, modulus, item);
            history.push(inspectors);
            item = next;
        };
        let (period, left) = ((history.len() - lead_in).max(1), ANXIOUS_ROUNDS - lead_in);
        let (laps, extra) = (left / period, left % period);
        for (at, &inspectors) in history.iter().enumerate() {
            let times = if at < lead_in { 1 } else { laps + usize::from(at - lead_in < extra) };
            advent_algo::ones(inspectors).for_each(|monkey| inspections[monkey] += times as u64);
        }
    }
    inspections
}
