use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn a_bag_may_be_emptied_but_no_more() {
    let games = parse("Game 7: 12 red, 14 blue; 13 green\nGame 9: 13 red; 1 green").unwrap();
    assert_eq!((part1(&games), part2(&games)), (7, 12 * 13 * 14));
}

#[test]
fn refuses_strange_handfuls() {
    assert_eq!(
        refusal(parse("Game 1: 1 red, 2 red")),
        "line 1, column 9: this handful names a colour twice"
    );
    assert!(
        refusal(parse("Game 1: 1 pink")).contains("column 11: expected `red`, `green` or `blue`")
    );
}
