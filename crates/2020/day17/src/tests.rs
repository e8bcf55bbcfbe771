use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn a_square_is_still_and_a_pair_dies() {
    let slice = parse("##...........\n##.........##").unwrap();
    assert_eq!((part1(&slice), part2(&slice)), (4, 4));
}

#[test]
fn refuses_a_strange_ragged_or_huge_slice() {
    assert_eq!(refusal(parse("#.\n.o")), "line 2, column 2: expected `#` or `.`, found `o`");
    assert!(refusal(parse("#.\n.")).starts_with("line 2, column 2: expected a row as long"));
    assert_eq!(refusal(parse(&"#".repeat(501))), "the slice has a side of 501; the limit is 500");
}

#[test]
fn agrees_with_stepping_every_cube() {
    for_samples(&DAY, 1, |input| {
        let slice = parse(input).unwrap();
        assert_eq!(Ok(part1(&slice)), part1_plain(&slice));
        assert_eq!(Ok(part2(&slice)), part2_plain(&slice));
    });
}
