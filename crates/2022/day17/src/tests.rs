use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, for_small_samples, last_frame, refusal};

use super::*;
use crate::fast::chamber::Chamber;

fn assert_skips_truly(input: &str) {
    let (jets, mut chamber) = (parse(input).unwrap(), Chamber::new());
    for rocks in [50_000, 50_001, 51_234] {
        while chamber.rocks < rocks {
            chamber.drop_rock(&jets.pattern);
        }
        assert_eq!(fast::height_after(&jets, rocks as u64, SEARCH), Ok(chamber.height as u64));
    }
}

#[test]
fn rocks_stack_against_a_wall() {
    let mut chamber = Chamber::new();
    assert_eq!([(); 3].map(|()| chamber.drop_rock(&[false])), [0, 1, 4]);
    assert_eq!(chamber.rows[1..=chamber.height], [0b1111, 0b10, 0b111, 0b10, 0b111, 0b100, 0b100]);
}

#[test]
fn a_cycle_is_found_beside_an_open_shaft() {
    assert_skips_truly("<");
    assert_skips_truly(">");
}

#[test]
fn agrees_with_dropping_every_rock() {
    for_samples(&DAY, 4, assert_skips_truly);
}

#[test]
fn no_cycle_is_claimed_while_rocks_fall_ever_deeper() {
    let jets = parse("><>>><<>><><").unwrap();
    let mut chamber = fast::after_few(&jets).clone();
    assert!((0..50).any(|_| chamber.drop_rock(&jets.pattern) + 100 < chamber.height));
    assert_eq!(
        refusal(fast::height_after(&jets, MANY_ROCKS, Budget::new(999_999))),
        "this needs more than the limit of 999999 steps"
    );
}

#[test]
fn refuses_other_characters() {
    assert!(refusal(parse("<>^")).starts_with("line 1, column 3"));
}

#[test]
fn the_last_frame_shows_the_answer() {
    let jets = parse("<").unwrap();
    assert_eq!(last_frame(&DAY, "<", Part::One).count, part1(&jets).to_string());
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    let agree = |input: &str| {
        let jets = parse(input).unwrap();
        assert_eq!((part1(&jets), part2(&jets)), (part1_plain(&jets), part2_plain(&jets)));
    };
    for_small_samples(&DAY, 30, agree);
    agree("<");
}
