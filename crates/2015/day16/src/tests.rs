use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_bound_excludes_the_reading_itself() {
    let aunts =
        parse("Sue 4: cats: 7, cars: 2\nSue 9: cats: 8, goldfish: 4\nSue 2: akitas: 1").unwrap();
    assert_eq!((part1(&aunts), part2(&aunts)), (Ok(4), Ok(9)));
}

#[test]
fn exactly_one_aunt_must_fit() {
    let aunts = parse("Sue 1: trees: 3\nSue 2: cats: 7").unwrap();
    assert_eq!(refusal(part1(&aunts)), "aunts 1 and 2 both fit the readings");
    assert_eq!(refusal(part2(&aunts)), "no aunt fits the readings");
}

#[test]
fn refuses_an_unknown_compound() {
    assert!(
        refusal(parse("Sue 1: llamas: 3")).starts_with("line 1, column 8: expected a compound")
    );
}
