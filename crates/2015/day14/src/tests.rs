use advent_puzzle::testing::refusal;

use super::*;

const HERD: &str = "Hare can fly 6 km/s for 1 seconds, but then must rest for 3 seconds.
Snail can fly 2 km/s for 9 seconds, but then must rest for 0 seconds.";

#[test]
fn a_shared_lead_gives_both_a_point() {
    // The hare is at 6, 6, 6, 6, 12, 12, 12 and the snail at 2, 4, 6, 8, 10, 12, 14.
    let herd = parse(HERD).unwrap();
    assert_eq!(SECONDS.with(7, || (part1(&herd), part2(&herd))), (14, 5));
}

#[test]
fn a_reindeer_flies_for_some_time() {
    assert!(refusal(parse(&HERD.replace("for 9", "for 0"))).starts_with("line 2, column 26"));
}
