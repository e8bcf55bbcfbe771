use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn elves_that_tie_each_count() {
    let elves = parse("4\n5\n\n2\n\n9\n\n7").unwrap();
    assert_eq!((part1(&elves), part2(&elves)), (Ok(9), Ok(25)));
}

#[test]
fn totals_pass_32_bits() {
    assert_eq!(part1(&parse("4000000000\n4000000000").unwrap()), Ok(8_000_000_000));
}

#[test]
fn refuses_too_few_elves_and_other_text() {
    assert_eq!(refusal(part2(&parse("1\n\n2").unwrap())), "there are fewer than 3 elves");
    assert!(refusal(parse("1\n\nx")).starts_with("line 3, column 1"));
}
