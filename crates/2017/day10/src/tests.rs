use advent_algo::knot;
use advent_puzzle::testing::{for_small_samples, refusal};

use super::*;

#[test]
fn a_stretch_may_be_the_whole_ring_or_wrap_round_it() {
    assert_eq!(part1(&parse("256").unwrap()), Ok(255 * 254));
    assert_eq!(LENGTH.with(4, || part1(&parse("3, 2").unwrap())), Ok(3));
}

#[test]
fn only_part_one_needs_lengths() {
    let text = parse("4,257").unwrap();
    let error = "line 1, column 3: expected a number from 0 to 256, found `257`";
    assert_eq!(refusal(part1(&text)), error);
    assert_eq!(part2(&text), part2(&parse("  4,257").unwrap()));
}

#[test]
fn a_hash_keeps_its_leading_zeros() {
    let hashes: Vec<_> = (0..100).map(|number| part2(&Text(number.to_string()))).collect();
    assert!(hashes.iter().all(|hash| hash.len() == 32));
    assert!(hashes.iter().any(|hash| hash.starts_with('0')));
}

#[test]
fn the_text_is_one_short_line_of_ascii() {
    assert!(refusal(parse("1,é")).starts_with("line 1, column 3: expected"));
    assert!(refusal(parse("1\n2")).starts_with("line 2, column 1: expected"));
    assert_eq!(refusal(parse(&"1".repeat(100_001))), "the text has over 100000 characters");
}

#[test]
fn swapping_marks_agrees_with_following_their_places() {
    for_small_samples(&DAY, 10, |input| {
        let text = parse(input).unwrap();
        assert_eq!(part2(&text), format!("{:032x}", u128::from_be_bytes(knot::hash(text.bytes()))));
    });
}
