use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn skipping_agrees_with_inserting_every_value() {
    for stride in (0..40).chain([377, u32::MAX.into()]).map(Stride) {
        for last in (1..50).chain([3000]) {
            let expected = u64::from(stride.ring(last).0[1]);
            assert_eq!(stride.after_zero(last.into()), expected);
            assert_eq!(fast::after_zero(&stride, last.into()), expected);
        }
    }
}

#[test]
fn with_no_stride_the_ring_is_in_order() {
    let stride = parse("0").unwrap();
    assert_eq!((part1(&stride), part2(&stride)), (0, 1));
}

#[test]
fn the_stride_is_not_negative() {
    assert!(refusal(parse("-4")).starts_with("line 1, column 1: expected a number"));
}
