use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_catch_at_depth_zero_has_no_severity_but_still_counts() {
    let layers = parse("0: 4\n8: 3\n3: 5").unwrap();
    assert_eq!((part1(&layers), part2(&layers)), (24, Ok(1)));
}

#[test]
fn some_firewalls_catch_every_packet() {
    for input in ["5: 1", "0: 2\n1: 2"] {
        let layers = parse(input).unwrap();
        assert_eq!(refusal(part2(&layers)), "the packet is caught at every delay");
        assert_eq!(part2_plain(&layers), part2(&layers));
    }
}

#[test]
fn the_delay_may_need_more_than_thirty_two_bits() {
    let delay = 98_765_432_100_u64;
    let mut layers = vec![Layer { depth: 1, range: 2 }];
    for prime in [3, 5, 7, 11, 13, 17, 19, 23, 29, 31] {
        let depths = (0..prime).map(|half| 2 * half + 200 * prime * prime);
        let all = depths.map(|depth| Layer { depth, range: prime + 1 });
        layers.extend(all.filter(|layer| !layer.catches(delay)));
    }
    assert_eq!(part2(&layers), Ok(delay));
}

#[test]
fn the_sieve_agrees_with_trying_every_delay() {
    for_seeds(60, |rng| {
        let widest = rng.u64(6..60);
        let layer = |depth| Layer { depth, range: rng.u64(4..widest) };
        let layers: Vec<_> = (0..widest).map(layer).collect();
        assert_eq!(part2(&layers), part2_plain(&layers));
    });
}

#[test]
fn bad_layers_are_refused() {
    assert!(refusal(parse("2: 0")).starts_with("line 1, column 4: expected a number from 1"));
    assert_eq!(refusal(parse("2: 3\n2: 4")), "line 2, column 1: this depth has a scanner already");
}
