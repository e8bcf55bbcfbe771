use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn bugs_after(scan: &Scan, minutes: usize) -> Result<u32> {
    STEPS.with(minutes, || part2(scan))
}

#[test]
fn a_corner_bug_spreads_to_two_tiles_here_and_two_outside() {
    let scan = parse("#....\n.....\n.....\n.....\n.....").unwrap();
    assert_eq!([0, 1].map(|minutes| bugs_after(&scan, minutes).unwrap()), [1, 4]);
}

#[test]
fn a_bug_in_the_middle_spoils_only_the_second_part() {
    let input = ".....\n.....\n..#..\n.....\n.....";
    let scan = parse(input).unwrap();
    assert_eq!(part1(&scan), Ok(part1_plain(&scan)));
    assert!(refusal(part2(&scan)).starts_with("line 3, column 3: the middle tile"));
}

#[test]
fn the_scan_is_five_by_five() {
    assert_eq!(refusal(parse("#....\n.....")), "the scan is 5 by 2, not 5 by 5");
}

#[test]
fn agrees_with_the_plain_steppers() {
    for_samples(&DAY, 6, |input| {
        let scan = parse(input).unwrap();
        for minutes in [0, 1, 2, 3, 10, 11, 60] {
            assert_eq!(bugs_after(&scan, minutes), STEPS.with(minutes, || part2_plain(&scan)));
        }
        assert_eq!(part1(&scan), Ok(part1_plain(&scan)));
    });
}

#[test]
fn the_middle_tile_alone_may_be_a_question_mark() {
    let scan = parse(".....\n..#..\n..?..\n.....\n.....").unwrap();
    assert_eq!(bugs_after(&scan, 1), Ok(8));
    let misplaced = refusal(parse(".....\n...?.\n.....\n.....\n....."));
    assert_eq!(misplaced, "line 2, column 4: only the middle tile may be `?`");
}
