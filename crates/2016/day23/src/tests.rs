use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn the_eggs_choose_the_line_to_toggle() {
    let program = parse(&format!("tgl a{}", "\ninc a".repeat(9))).unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(7 + 8 - 1), Ok(12 + 9)));
}

#[test]
fn samples_add_a_product_to_a_factorial() {
    for_samples(&DAY, 4, |input| {
        let product: i64 = integers(input).unwrap().into_iter().filter(|&n: &i64| n > 20).product();
        let program = parse(input).unwrap();
        let answers = (part1(&program), part2(&program));
        assert_eq!(answers, (Ok(5040 + product), Ok(479_001_600 + product)));
    });
}

#[test]
fn refuses_other_instructions() {
    assert!(refusal(parse("tgl a\nmul a b")).starts_with("line 2, column 1: expected an instr"));
}
