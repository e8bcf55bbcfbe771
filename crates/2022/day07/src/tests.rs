use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_second_listing_adds_nothing_and_names_may_repeat() {
    let log = "$ cd /\n$ ls\ndir x\n5 f\n$ cd x\n$ cd x\n$ ls\n7 f\n$ cd /\n$ ls\n5 f\ndir x";
    assert_eq!(part1(&parse(log).unwrap()), 12 + 7 + 7);
}

#[test]
fn exactly_enough_room_will_do() {
    let disk = parse("$ ls\n40000000 big\n$ cd x\n$ ls\n9 f").unwrap();
    assert_eq!(part2(&disk), Ok(9));
    assert!(refusal(part2(&parse("$ ls\n1 f").unwrap())).contains("already has room"));
}

#[test]
fn refuses_a_log_that_contradicts_itself() {
    assert_eq!(refusal(parse("$ ls\n1 f\n$ cd f")), "line 3, column 1: this was a file");
    assert!(refusal(parse("$ ls\n1 f\n2 f")).contains("listed differently"));
    assert!(refusal(parse("$ cd /\n1 f")).contains("follows no `$ ls`"));
}
