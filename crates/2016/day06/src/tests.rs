use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn an_absent_letter_is_not_the_rarest() {
    let recording = parse("icy\nely\nelf\nelf\nilf").unwrap();
    assert_eq!([part1(&recording).unwrap(), part2(&recording).unwrap()], ["elf", "icy"]);
}

#[test]
fn refuses_ties_and_ragged_lines() {
    assert_eq!(refusal(part1(&parse("ho\nha").unwrap())), "`a` and `o` are tied in column 2");
    assert!(refusal(parse("ho\nh")).starts_with("line 2, column 2: expected"));
}
