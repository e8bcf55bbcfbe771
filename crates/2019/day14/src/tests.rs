use advent_puzzle::testing::refusal;

use super::*;

fn answers(input: &str) -> (u128, u128) {
    let factory = parse(input).unwrap();
    (part1(&factory).unwrap(), part2(&factory).unwrap())
}

#[test]
fn leftovers_are_shared() {
    assert_eq!(answers("1 A, 1 B => 1 FUEL\n1 A => 1 B\n8 ORE => 4 A"), (8, 250_000_000_000));
}

#[test]
fn the_ore_need_not_come_out_even() {
    assert_eq!(answers("7 ORE => 3 FUEL"), (7, 3 * 142_857_142_857));
    assert_eq!(answers("4000000 ORE => 1 A\n4000000 A => 1 FUEL"), (16_000_000_000_000, 0));
}

#[test]
fn bad_recipes_are_refused() {
    assert_eq!(refusal(parse("1 A => 1 FUEL")), "line 1, column 3: `A` is made by no reaction");
    let twice = refusal(parse("1 ORE => 1 A\n2 ORE => 1 A"));
    assert_eq!(twice, "line 2, column 12: `A` already has a source");
    assert_eq!(refusal(parse("1 FUEL => 2 FUEL")), "`FUEL` is made from itself");
    assert_eq!(refusal(parse("1 ORE => 1 A")), "no reaction makes `FUEL`");
}
