use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_square_is_the_sum_of_its_cells() {
    let cells = (7..12).flat_map(|x| (296..=300).map(move |y| power(x, y, 4_000_000_123)));
    let square = Square { x: 7, y: 296, size: 5 };
    assert_eq!(Sums::new(4_000_000_123).power_of(square), cells.sum());
    assert_eq!(power(10, 2, 1005), 9 - 5);
}

#[test]
fn a_serial_number_has_no_sign() {
    assert!(refusal(parse("-5")).starts_with("line 1, column 1: expected a number"));
}

#[test]
fn agrees_with_trying_every_size() {
    for_seeds(1, |rng| {
        let cells = parse(&rng.u32(..).to_string()).unwrap();
        assert_eq!((part1(&cells), part2(&cells)), (part1_plain(&cells), part2_plain(&cells)));
    });
}
