use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn agrees_with_trying_one_number_at_a_time() {
    for key in ["elf".to_owned(), "mistletoe".repeat(14)] {
        let mine = parse(&key).unwrap();
        assert_eq!(mine.quickly_with(3, 1).unwrap(), mine.lowest_with(3).unwrap());
    }
}

#[test]
fn the_answers_have_their_zeros() {
    let mine = parse("stocking").unwrap();
    for (number, zeros) in [(part1(&mine), "00000"), (part2(&mine), "000000")] {
        let digest = Message::new(format!("stocking{}", number.unwrap())).digest();
        assert!(format!("{digest:032x}").starts_with(zeros));
    }
}

#[test]
fn there_is_one_key() {
    assert!(refusal(parse("elf\nimp")).starts_with("line 2, column 1: expected the end"));
}
