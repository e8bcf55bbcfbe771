use advent_puzzle::testing::{for_small_samples, refusal};

use super::*;

#[test]
fn words_fit_narrow_grids_and_do_not_wrap() {
    for (input, words) in [("XMASAMX", 2), ("S\nA\nM\nX", 1), ("XM\nAS", 0), ("X", 0)] {
        assert_eq!(part1(&parse(input).unwrap()), words);
    }
}

#[test]
fn a_cross_needs_both_diagonals() {
    for (input, crosses) in [("SQSQS\nQAQAQ\nMQMQM", 2), ("MQS\nQAQ\nSQM", 0), ("QMQ\nMAS\nQSQ", 0)]
    {
        assert_eq!(part2(&parse(input).unwrap()), crosses);
    }
}

#[test]
fn letters_are_capitals() {
    assert_eq!(refusal(parse("XM\nAs")), "line 2, column 2: expected a capital letter, found `s`");
}

#[test]
fn sliding_patterns_agree_with_reading_from_each_letter() {
    for_small_samples(&DAY, 200, |input| {
        let search = parse(input).unwrap();
        assert_eq!((part1(&search), part2(&search)), (part1_plain(&search), part2_plain(&search)));
    });
}
