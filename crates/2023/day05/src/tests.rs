use advent_puzzle::testing::refusal;

use super::*;

fn solve(seeds: &str, rules: &str) -> Result<(i64, i64)> {
    let almanac = parse(&format!("seeds: {seeds}\n\nseed-to-location map:\n{rules}"))?;
    Ok((part1(&almanac)?, part2(&almanac)?))
}

#[test]
fn a_rule_may_lie_inside_a_range() {
    assert_eq!(solve("10 20", "3 15 2"), Ok((10, 3)));
    assert_eq!(solve("10 5", "3 15 2"), Ok((5, 10)));
}

#[test]
fn touching_rules_leave_no_gap() {
    assert_eq!(solve("0 4", "50 0 2\n40 2 3"), Ok((42, 40)));
}

#[test]
fn refuses_what_has_no_meaning() {
    assert_eq!(
        refusal(solve("1 1", "0 1 3\n9 3 1")),
        "line 4, column 1: two lines of this map both move 3"
    );
    assert_eq!(refusal(solve("1", "0 1 3")), "the last range of seeds has no length");
    assert_eq!(
        refusal(parse("seeds: 1\n\nseed-to-mud map:\n1 1 1")),
        "the maps end at `mud`, not at `location`"
    );
}
