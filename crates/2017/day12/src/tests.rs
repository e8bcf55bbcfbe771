use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn ids_may_be_sparse_and_in_any_order() {
    let village = parse("90 <-> 7, 4000000000\n5 <-> 5\n7 <-> 0, 90\n0 <-> 7\n4000000000 <-> 90");
    assert_eq!(village.map(|village| (part1(&village), part2(&village))), Ok((Ok(4), 2)));
}

#[test]
fn only_part_one_needs_program_zero() {
    let village = parse("3 <-> 3").unwrap();
    assert_eq!((refusal(part1(&village)), part2(&village)), ("there is no program 0".into(), 1));
}

#[test]
fn every_program_has_one_line() {
    assert_eq!(refusal(parse("0 <-> 0, 8")), "line 1, column 10: program 8 has no line");
    let error = refusal(parse("0 <-> 0\n0 <-> 0"));
    assert_eq!(error, "line 2, column 1: program 0 has a line already");
}
