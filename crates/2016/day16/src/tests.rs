use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn agrees_with_filling_the_disk() {
    for_seeds(300, |rng| {
        let seed = Seed((0..rng.u8(1..20)).map(|_| rng.bool()).collect());
        let length = rng.usize(1..12) << rng.u8(1..8);
        let mut disk = seed.0.clone();
        while disk.len() < length {
            let flipped = disk.iter().rev().map(|bit| !bit);
            disk = disk.iter().copied().chain([false]).chain(flipped).collect();
        }
        disk.truncate(length);
        while disk.len().is_multiple_of(2) {
            disk = disk.chunks(2).map(|pair| pair[0] == pair[1]).collect();
        }
        let wanted = disk.into_iter().map(|bit| if bit { '1' } else { '0' }).collect();
        assert_eq!(checksum(&seed, length as u64), Ok(wanted));
    });
}

#[test]
fn refuses_other_digits_odd_disks_and_huge_checksums() {
    assert!(refusal(parse("012")).starts_with("line 1, column 3: expected"));
    let fault = |length| refusal(LENGTH.with(length, || part1(&parse("1").unwrap())));
    assert_eq!(fault(7), "a disk of 7 bits cannot be split into pairs");
    assert!(fault(u64::MAX - 1).ends_with("the limit is 1000000"));
}
