use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn new_numbers_may_appear_on_the_last_blink() {
    let stones = parse("4100 4100").unwrap();
    for solve in [part1, part1_plain] {
        assert_eq!(
            [0, 1, 2].map(|blinks| BLINKS.with(blinks, || solve(&stones).unwrap())),
            [2, 4, 6]
        );
    }
}

#[test]
fn numbers_are_limited() {
    assert!(part2(&parse("99999999999 999999999999").unwrap()).unwrap() > 1 << 40);
    assert!(refusal(part1(&parse("10000000000000000").unwrap())).contains("outgrows 64 bits"));
    let crowd = parse(&vec!["7"; MOST_STONES].join(" ")).unwrap();
    assert_eq!(refusal(BLINKS.with(100, || part2(&crowd))), "a count does not fit in 64 bits");
}

#[test]
fn agrees_with_keeping_every_stone() {
    for_samples(&DAY, 3, |input| {
        let stones = parse(input).unwrap();
        let mut row = stones.0.clone();
        for blinks in 0..20 {
            assert_eq!(stones.count_after(blinks), Ok(row.len() as u64));
            assert_eq!(fast::count_after(&stones, blinks), Ok(row.len() as u64));
            let changed = row.iter().map(|&stone| blink(stone).unwrap());
            row = changed.flat_map(|(first, second)| [Some(first), second]).flatten().collect();
        }
    });
}
