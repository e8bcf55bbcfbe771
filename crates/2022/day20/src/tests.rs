use advent_kernels::simd;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_number_does_not_pass_itself() {
    // The 5 passes the other two twice, and then one more; the -2 comes back to its place.
    assert_eq!(mix_plainly(&[0, 1, 0], 1), [2, 1, 0]);
    let file = parse("0\n5\n-2").unwrap();
    assert_eq!((part1(&file), part2(&file)), (3, 3 * KEY));
    assert_eq!(part2(&parse("0").unwrap()), 0);
}

#[test]
fn there_is_one_zero() {
    assert_eq!(refusal(parse("1\n2")), "there is no zero");
    assert_eq!(refusal(parse("0\n2\n0")), "line 3, column 1: this is a second zero");
    assert_eq!(refusal(parse(&"1\n".repeat(60_001))), "the limit is 60000 numbers");
}

#[test]
fn buckets_agree_with_one_list() {
    for_seeds(12, |rng| {
        let count = if rng.bool() { rng.u16(2..40) } else { rng.u16(1000..1500) };
        let distances = (0..count).map(|_| rng.u16(..count - 1)).collect_vec();
        let expected = mix_plainly(&distances, 2);
        simd::on_every_level(|| assert_eq!(fast::mix(&distances, 2), expected));
    });
}

#[test]
fn a_full_bucket_is_dealt_out() {
    let to_one_place = (0..500).map(|item| (700 - item) % 499).collect_vec();
    let from_the_front = [200; 500];
    for distances in [&to_one_place[..], &from_the_front] {
        assert_eq!(fast::mix(distances, 2), mix_plainly(distances, 2));
    }
}
