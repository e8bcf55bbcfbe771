use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn ranges_may_touch_nest_and_reach_the_last_address() {
    let firewall = parse("11-20\n0-10\n3-4\n24-4294967295").unwrap();
    assert_eq!((part1(&firewall), part2(&firewall)), (Ok(21), 3));
    assert_eq!(refusal(LAST.with(20, || part1(&firewall))), "every address is blocked");
}

#[test]
fn addresses_outside_all_ranges_count() {
    let firewall = parse("7-7").unwrap();
    assert_eq!((part1(&firewall), part2(&firewall)), (Ok(0), u32::MAX.into()));
}

#[test]
fn a_range_runs_upwards() {
    assert_eq!(refusal(parse("9-8")), "line 1, column 1: this range ends before it starts");
}
