use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn equal_containers_count_separately() {
    let sizes = parse("3\n3\n4\n1\n2\n99").unwrap();
    assert_eq!(LITRES.with(7, || (part1(&sizes), part2(&sizes))), (Ok(4), Ok(2)));
}

#[test]
fn there_may_be_no_way_or_too_many() {
    assert_eq!((part1(&[149]), part2(&[149])), (Ok(0), Ok(0)));
    assert_eq!(refusal(part1(&[1; 300])), "the number of ways does not fit 128 bits");
    assert!(refusal(parse("4\n-1")).starts_with("line 2, column 1: expected"));
}
