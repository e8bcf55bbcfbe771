use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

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

#[test]
fn part_1_keeps_the_true_worry() {
    let input = notes(&[(" 77, 50", "* 19", 2, 1, 2), ("", "* 5", 5, 0, 2), ("", "+ 2", 7, 1, 0)]);
    let monkeys = parse(&input).unwrap();
    assert_eq!(part1(&monkeys), Ok(1296));
    assert_ne!(part1(&monkeys), play(&monkeys, 20, |worry| worry / 3 % 70).map(business));
}

#[test]
fn an_item_need_not_cycle() {
    let input =
        notes(&[(" 5", "+ 1", 1_000_003, 1, 2), ("", "+ 2", 3, 0, 2), ("", "* 5", 7, 1, 0)]);
    let monkeys = parse(&input).unwrap();
    assert_eq!(Ok(part2(&monkeys).unwrap()), part2_plain(&monkeys));
}

#[test]
fn refuses_endless_throws_and_endless_worry() {
    assert!(refusal(parse(&notes(&[(" 1", "+ 1", 2, 0, 0)]))).contains("no other monkey 0"));
    let squares = parse(&notes(&[(" 9", "* old", 2, 1, 1), ("", "* old", 3, 0, 0)])).unwrap();
    assert_eq!(refusal(part1(&squares)), "a worry level grows past 128 bits");
}

#[test]
fn agrees_with_playing_every_round() {
    let agrees = |input: &str| {
        let monkeys = parse(input).unwrap();
        assert_eq!(Ok(part2(&monkeys).unwrap()), part2_plain(&monkeys));
    };
    for_samples(&DAY, 2, agrees);
    for_small_samples(&DAY, 20, agrees);
}
