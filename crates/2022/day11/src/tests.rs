use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn notes(monkeys: &[(&str, &str, u32, usize, usize)]) -> String {
    let note = |(index, (items, operation, divisor, yes, no)): (
        usize,
        &(&str, &str, u32, usize, usize),
    )| {
        format!(
            "Monkey {index}:\n  Starting items:{items}\n  Operation: new = old {operation}\n  \
             Test: divisible by {divisor}\n    If true: throw to monkey {yes}\n    \
             If false: throw to monkey {no}"
        )
    };
    monkeys.iter().enumerate().map(note).join("\n\n")
}

/// Plays whole rounds, turn by turn.
fn plain(monkeys: &[Monkey], rounds: usize, relieve: impl Fn(u128) -> u128) -> u64 {
    let mut held = monkeys
        .iter()
        .map(|monkey| monkey.items.iter().map(|&w| w.into()).collect_vec())
        .collect_vec();
    let mut inspections = vec![0; monkeys.len()];
    for (index, monkey) in monkeys.iter().enumerate().cycle().take(rounds * monkeys.len()) {
        for old in std::mem::take::<Vec<u128>>(&mut held[index]) {
            let new = relieve(match monkey.operation {
                Operation::Add(term) => old + u128::from(term),
                Operation::Multiply(factor) => old * u128::from(factor),
                Operation::Square => old * old,
            });
            inspections[index] += 1;
            held[monkey.targets[usize::from(new.is_multiple_of(monkey.divisor.into()))]].push(new);
        }
    }
    business(inspections)
}

#[test]
fn part_1_keeps_the_true_worry() {
    let input = notes(&[(" 77", "* 9", 2, 1, 2), ("", "+ 1", 5, 0, 2), ("", "+ 2", 1, 0, 0)]);
    let monkeys = parse(&input).unwrap();
    assert_eq!(part1(&monkeys), Ok(plain(&monkeys, 20, |worry| worry / 3)));
    let input = notes(&[(" 77, 50", "* 19", 2, 1, 2), ("", "* 5", 5, 0, 2), ("", "+ 2", 7, 1, 0)]);
    let monkeys = parse(&input).unwrap();
    assert_eq!(part1(&monkeys), Ok(plain(&monkeys, 20, |worry| worry / 3)));
    assert_ne!(part1(&monkeys), Ok(plain(&monkeys, 20, |worry| worry / 3 % 70)));
}

#[test]
fn an_item_need_not_cycle() {
    let input =
        notes(&[(" 5", "+ 1", 1_000_003, 1, 2), ("", "+ 2", 3, 0, 2), ("", "* 5", 7, 1, 0)]);
    let monkeys = parse(&input).unwrap();
    assert_eq!(part2(&monkeys), Ok(plain(&monkeys, 10_000, |worry| worry % 21_000_063)));
}

#[test]
fn refuses_endless_throws_and_endless_worry() {
    assert!(refusal(parse(&notes(&[(" 1", "+ 1", 2, 0, 0)]))).contains("no other monkey 0"));
    let squares = parse(&notes(&[(" 9", "* old", 2, 1, 1), ("", "* old", 3, 0, 0)])).unwrap();
    assert_eq!(refusal(part1(&squares)), "a worry level grows past 128 bits");
}

#[test]
fn agrees_with_playing_every_round() {
    for_samples(&DAY, 3, |input| {
        let monkeys = parse(input).unwrap();
        assert_eq!(part2(&monkeys), Ok(plain(&monkeys, 10_000, |worry| worry % 9_699_690)));
    });
}
