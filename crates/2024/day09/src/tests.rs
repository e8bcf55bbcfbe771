use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn an_empty_file_joins_two_gaps() {
    assert_eq!(part2(&parse("12024").unwrap()), 2 * (1 + 2 + 3 + 4));
}

#[test]
fn the_map_is_digits() {
    assert!(refusal(parse("12x")).starts_with("line 1, column 3"));
}

#[test]
fn the_solvers_agree_even_on_empty_files() {
    for_seeds(1000, |rng| {
        let most = if rng.bool() { 30 } else { 600 };
        let digits: String = (0..rng.usize(1..most)).map(|_| rng.digit(10)).collect();
        let disk = parse(&digits).unwrap();
        assert_eq!((part1(&disk), Ok(part2(&disk))), (part1_plain(&disk), part2_plain(&disk)));
    });
}
