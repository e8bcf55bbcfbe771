use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn numbers_are_large_and_memory_grows() {
    let program = parse("109,5000,203,7,1202,7,3000000000000,0,4,0,99").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(3_000_000_000_000), Ok(6_000_000_000_000)));
}

#[test]
fn only_one_output_is_an_answer() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert!(fault("104,203,104,0,99").ends_with("finds fault with 203"));
    assert_eq!(fault("99"), "the program prints nothing");
}
