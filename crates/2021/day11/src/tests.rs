use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn a_flash_can_set_off_a_neighbour() {
    let cavern = parse("98\n11").unwrap();
    assert_eq!(flashes_in(&cavern, 1), 2);
}

#[test]
fn a_lone_octopus_flashes_every_ten_steps() {
    let cavern = parse("3").unwrap();
    assert_eq!((part1(&cavern), part2(&cavern)), (10, Ok(7)));
}

#[test]
fn a_cycle_fails_part_2_alone() {
    let cavern = parse("05").unwrap();
    assert_eq!(part1(&cavern), 22);
    assert!(refusal(part2(&cavern)).ends_with("a cycle of 9 steps"));
}

#[test]
fn the_grid_is_a_rectangle_of_digits() {
    assert_eq!(refusal(parse("12\n3x")), "line 2, column 2: expected a digit, found `x`");
    assert!(refusal(parse("123\n45\n678")).starts_with("line 2, column 3: expected a row as long"));
}

#[test]
fn agrees_with_the_plain_solver() {
    for_samples(&DAY, 16, |input| {
        let cavern = parse(input).unwrap();
        assert_eq!(part1(&cavern), part1_plain(&cavern) as u64);
        assert_eq!(part2(&cavern).unwrap(), part2_plain(&cavern).unwrap());
    });
}
