use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn the_smudge_gives_another_line() {
    let patterns = parse("##.#\n..#.\n..##").unwrap();
    assert_eq!((part1(&patterns), part2(&patterns)), (Ok(1), Ok(200)));
}

#[test]
fn a_pattern_may_be_wider_than_a_word() {
    assert_eq!(part1(&parse(&("#.".repeat(100) + ".")).unwrap()), Ok(200));
}

#[test]
fn a_pattern_has_exactly_one_line() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(fault("##\n\n#."), "line 3, column 1: this pattern has no line of reflection");
    assert_eq!(fault("###"), "line 1, column 1: this pattern has several lines of reflection");
}
