use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn either_end_may_be_left_out() {
    let reports = parse("40\n30 31 34\n32 30 31 33\n30 31 33 20\n30 30 30").unwrap();
    assert_eq!((part1(&reports), part2(&reports)), (2, 4));
}

#[test]
fn levels_are_numbers() {
    assert_eq!(refusal(parse("1 x")), "line 1, column 3: expected a number, found `x`");
}

#[test]
fn agrees_with_leaving_out_each_level() {
    for_samples(&DAY, 3, |input| {
        for report in parse(input).unwrap() {
            let without = |at| Report([&report.0[..at], &report.0[at + 1..]].concat());
            let shorter: Vec<_> = (0..report.0.len()).map(without).collect();
            assert_eq!(part2(&[report]), part1(&shorter).min(1));
        }
    });
}
