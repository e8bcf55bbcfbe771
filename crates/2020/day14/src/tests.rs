use advent_puzzle::Rng;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};
use itertools::Itertools;

use super::*;

fn solve(input: &str) -> (u128, Result<u128>) {
    let writes = parse(input).unwrap();
    (part1(&writes), part2(&writes))
}

fn assert_agrees_with_listing_addresses(input: &str) {
    let (mut first, mut second, mut mask) = (FxHashMap::default(), FxHashMap::default(), "");
    for (target, text) in input.lines().map(|line| line.split_once(" = ").unwrap()) {
        let Ok(address) = target.trim_matches(['m', 'e', '[', ']']).parse::<u64>() else {
            mask = text;
            continue;
        };
        let value: u128 = text.parse().unwrap();
        let (mut masked, mut addresses) = (value, vec![address]);
        for (bit, symbol) in mask.chars().rev().enumerate() {
            match symbol {
                '0' => masked &= !(1 << bit),
                '1' => {
                    masked |= 1 << bit;
                    addresses = addresses.iter().map(|address| address | 1 << bit).collect();
                }
                _ => {
                    addresses = addresses
                        .iter()
                        .flat_map(|&address| [address, address ^ 1 << bit])
                        .collect();
                }
            }
        }
        first.insert(address, masked);
        second.extend(addresses.into_iter().map(|address| (address, value)));
    }
    assert_eq!(solve(input), (first.values().sum(), Ok(second.values().sum())));
    assert_eq!(part2_plain(&parse(input).unwrap()), Ok(second.values().sum()));
}

/// Writes that each have their own mask, drawn from `symbols` in its last `bits`.
fn tangle(rng: &mut Rng, writes: usize, bits: usize, symbols: &[u8]) -> String {
    let mut write = || {
        let mask: String =
            (0..bits).map(|_| char::from(symbols[rng.usize(..symbols.len())])).collect();
        format!("mask = {mask:0>36}\nmem[{}] = {}", rng.u64(..1 << bits), rng.u16(..))
    };
    (0..writes).map(|_| write()).join("\n")
}

#[test]
fn a_later_write_covers_part_of_an_earlier() {
    let input =
        format!("mask = {:0>36}\nmem[0] = 7\nmask = {:0>36}\nmem[8] = 5\nmem[0] = 2", "1XX", "X0X");
    assert_eq!(solve(&input), (5, Ok(2 * 7 + 4 * 5 + 4 * 2)));
}

#[test]
fn one_write_may_fill_the_whole_memory() {
    let input = format!("mask = {:X>36}\nmem[1] = {ALL_BITS}\nmask = {:X>36}\nmem[1] = 0", "", "0");
    assert_eq!(solve(&input), (0, Ok(u128::from(ALL_BITS) << 35)));
    assert!(refusal(part2_plain(&parse(&input).unwrap())).ends_with("writes to an address"));
}

#[test]
fn a_hopeless_tangle_fails_part_2_alone() {
    let (values, addresses) = solve(&tangle(&mut Rng::with_seed(1), 3000, BITS, b"0XXX"));
    assert!(values > 0 && refusal(addresses).starts_with("the writes overlap in too many ways"));
}

#[test]
fn a_bad_line_is_placed() {
    let fault = |mask: &str, write| refusal(parse(&format!("mask = {mask}\n{write}")));
    assert!(fault("01X", "mem[1] = 1").starts_with("line 1, column 11: expected 36 of"));
    assert!(
        fault(&"1".repeat(37), "mem[1] = 1").starts_with("line 1, column 44: expected the end")
    );
    assert!(
        fault(&"1".repeat(36), "mem[68719476736] = 1")
            .starts_with("line 2, column 5: expected a number from")
    );
    assert_eq!(
        refusal(parse("mem[1] = 1")),
        "line 1, column 1: a mask must come before the first write"
    );
}

#[test]
fn agrees_with_listing_every_address() {
    for_samples(&DAY, 1, assert_agrees_with_listing_addresses);
    for_seeds(15, |rng| assert_agrees_with_listing_addresses(&tangle(rng, 150, 9, b"0001XX")));
}
