use advent_puzzle::testing::refusal;

use super::*;

fn lengths(input: &str) -> (Result<u128>, Result<u128>) {
    let file = parse(input).unwrap();
    (part1(&file), part2(&file))
}

#[test]
fn white_space_counts_for_nothing() {
    assert_eq!(lengths("HO (8x\n2)(2x5)H O!(3x0)BAH(0x9)"), (Ok(18), Ok(24)));
}

#[test]
fn only_part_2_minds_what_a_marker_covers() {
    let (one, two) = lengths("\nO (6x2)(2x2)AB");
    assert_eq!(one, Ok(14));
    assert_eq!(refusal(two), "line 2, column 8: the marker reaches past the text that it is in");
    let (one, two) = lengths("(2x3)(4");
    assert_eq!(one, Ok(6));
    assert!(refusal(two).starts_with("line 1, column 6: expected a whole marker"));
}

#[test]
fn any_depth_is_fine_until_the_length_overflows() {
    let nested = |depth, repeats: u8| {
        (0..depth).fold("Z".to_owned(), |text, _| format!("({}x{repeats}){text}", text.len()))
    };
    assert_eq!(lengths(&nested(5000, 1)).1, Ok(1));
    assert_eq!(lengths(&nested(127, 2)).1, Ok(1 << 127));
    assert_eq!(refusal(lengths(&nested(128, 2)).1), "the length does not fit 128 bits");
}
