use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

fn by_deleting_pairs(mut units: Vec<u8>) -> usize {
    while let Some(at) = units.windows(2).rposition(|pair| pair[0] ^ pair[1] == POLARITY) {
        units.drain(at..at + 2);
    }
    units.len()
}

#[test]
fn one_letter_holds_a_polymer_open() {
    let polymer = parse("xYzqZyXX").unwrap();
    assert_eq!((part1(&polymer), part2(&polymer)), (8, 1));
    assert!(refusal(parse("xY3")).starts_with("line 1, column 3"));
}

#[test]
fn agrees_with_deleting_pairs() {
    for_seeds(100, |rng| {
        let units: Vec<_> = (0..rng.usize(1..200)).map(|_| b"aAbBzZ"[rng.usize(..6)]).collect();
        let without = |letter| {
            by_deleting_pairs(units.iter().copied().filter(|u| u | POLARITY != letter).collect())
        };
        let polymer = parse(str::from_utf8(&units).unwrap()).unwrap();
        assert_eq!(part1(&polymer), without(b'c'));
        assert_eq!(Some(part2(&polymer)), b"abz".map(without).into_iter().min());
        assert_eq!(
            (part1(&polymer), part2(&polymer)),
            (part1_plain(&polymer), part2_plain(&polymer))
        );
    });
}
