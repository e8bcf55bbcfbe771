use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn agrees_with_filling_the_disk() {
    for_seeds(300, |rng| {
        let seed = Seed((0..rng.u8(1..20)).map(|_| rng.bool()).collect());
        let length = rng.u64(1..12) << rng.u8(1..8);
        assert_eq!(fast::checksum(&seed, length), Ok(checksum(&seed, length).unwrap()));
    });
}

#[test]
fn refuses_other_digits_odd_disks_and_huge_checksums() {
    assert!(refusal(parse("012")).starts_with("line 1, column 3: expected"));
    let fault = |length| refusal(LENGTH.with(length, || part1(&parse("1").unwrap())));
    assert_eq!(fault(7), "a disk of 7 bits cannot be split into pairs");
    assert!(fault(u64::MAX - 1).ends_with("the limit is 1000000"));
}

#[test]
fn a_small_disk_is_filled_and_halved() {
    assert_eq!(checksum(&parse("011").unwrap(), 12), Ok("100".into()));
}
