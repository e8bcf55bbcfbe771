use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_square_is_the_sum_of_its_cells() {
    let cells = (7..12).flat_map(|x| (296..=300).map(move |y| power(x, y, 4_000_000_123)));
    assert_eq!(parse("4000000123").unwrap().squares(5, 295).nth(6), Some(cells.sum()));
    assert_eq!(power(10, 2, 1005), 9 - 5);
}

#[test]
fn a_serial_number_has_no_sign() {
    assert!(refusal(parse("-5")).starts_with("line 1, column 1: expected a number"));
}

#[test]
fn agrees_with_trying_every_size() {
    for_seeds(3, |rng| {
        let sums = parse(&rng.u32(..).to_string()).unwrap();
        let size = (1..=SIDE).min_by_key(|&size| -sums.most_power(size)).unwrap();
        assert_eq!(part2(&sums), format!("{},{size}", sums.locate(size, sums.most_power(size))));
    });
}
