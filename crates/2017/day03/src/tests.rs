use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn places_agree_with_walking_the_spiral() {
    let (mut place, mut step, mut square) = (Point::ORIGIN, Point::new(1, 0), 1);
    for leg in 2..100 {
        for _ in 0..leg / 2 {
            assert_eq!(Square(square).place(), place);
            (place, square) = (place + step, square + 1);
        }
        step = step.turn_left();
    }
}

#[test]
fn an_equal_sum_is_not_larger() {
    assert_eq!([1, 9, 10].map(|number| part2(&Square(number))), [2, 10, 11]);
}

#[test]
fn the_largest_number_is_solved() {
    let square = parse("1000000000000000000").unwrap();
    assert_eq!(part1(&square), 999_999_999);
    assert!((LARGEST + 1..5 * LARGEST).contains(&part2(&square)));
}

#[test]
fn there_is_no_square_zero() {
    assert!(refusal(parse("0")).starts_with("line 1, column 1: expected a number from 1 to"));
}
