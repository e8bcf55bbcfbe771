use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> (u64, u64) {
    let voyage = parse(input).unwrap();
    (part1(&voyage), part2(&voyage))
}

/// Works in east and north.
fn sail_plainly(input: &str, has_waypoint: bool) -> u64 {
    let (mut ship, mut arrow) = ([0_i64, 0], if has_waypoint { [10, 1] } else { [1, 0] });
    for line in input.lines() {
        let amount: i64 = line[1..].parse().unwrap();
        let shifted = if has_waypoint { &mut arrow } else { &mut ship };
        match &line[..1] {
            "E" => shifted[0] += amount,
            "W" => shifted[0] -= amount,
            "N" => shifted[1] += amount,
            "S" => shifted[1] -= amount,
            "L" => (0..amount / 90).for_each(|_| arrow = [-arrow[1], arrow[0]]),
            "R" => (0..amount / 90).for_each(|_| arrow = [arrow[1], -arrow[0]]),
            _ => ship = [ship[0] + amount * arrow[0], ship[1] + amount * arrow[1]],
        }
    }
    ship[0].unsigned_abs() + ship[1].unsigned_abs()
}

#[test]
fn a_compass_move_shifts_the_ship_or_the_waypoint() {
    assert_eq!(solve("W4\nL90\nF2\nS1\nR180\nF5"), (8, 16));
}

#[test]
fn a_turn_may_be_nothing_or_over_a_full_circle() {
    assert_eq!(solve("N2\nR0\nL360\nF1\nL450\nF3"), solve("N2\nF1\nR270\nF3"));
}

#[test]
fn the_longest_route_does_not_overflow() {
    assert_eq!(solve("E1000000000\nF1000000000"), (2_000_000_000, 1_000_000_011_000_000_000));
    assert!(refusal(parse("E1000000000\nF1000000001")).ends_with("limit of 2000000000"));
}

#[test]
fn a_bad_instruction_is_placed() {
    assert_eq!(
        refusal(parse("F1\nL45")),
        "line 2, column 2: a turn must be a multiple of 90 degrees"
    );
    assert_eq!(refusal(parse("U1")), "line 1, column 1: expected one of `NESWLRF`, found `U1`");
}

#[test]
fn agrees_with_sailing_plainly() {
    for_samples(&DAY, 16, |input| {
        assert_eq!(solve(input), (sail_plainly(input, false), sail_plainly(input, true)));
    });
}
