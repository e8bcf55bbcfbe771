use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn a_hop_is_three_at_most() {
    assert_eq!(part1(&parse("5,5,5,5\n6,4,5,6\n6,4,1,6\n5,5,5,5").unwrap()), Ok(2));
    assert_eq!(part1(&parse("2147483647,0,0,0\n-2147483648,0,0,0").unwrap()), Ok(2));
    assert!(refusal(parse("1,2,3")).starts_with("line 1, column 6"));
}

#[test]
fn agrees_with_comparing_all_pairs() {
    for_seeds(20, |rng| {
        // Some coordinates differ only above their lowest byte.
        let mut coordinate = || rng.i32(-4..=4) + if rng.u8(..9) == 0 { 256 } else { 0 };
        let input = (0..200).map(|_| (0..4).map(|_| coordinate()).join(",")).join("\n");
        let sky = parse(&input).unwrap();
        let expected = part1_plain(&sky);
        assert_eq!(fast::by_runs(&fast::sorted(&sky)), expected);
        advent_kernels::simd::on_every_level(|| assert_eq!(part1(&sky), expected));
    });
}
